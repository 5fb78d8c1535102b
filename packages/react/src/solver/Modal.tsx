import { useRef, type CSSProperties, type ReactElement, type ReactNode } from 'react'
import { listen } from '../listen'
import { useBeforePaint } from '../use-before-paint'
import { PANEL } from '../inline-styles'

const DIALOG: CSSProperties = {
  ...PANEL,
  // As wide as lets a square board and its rows fit the height. Below 500px, wide enough for two columns.
  width: 'calc(clamp(280px, 100svh - 220px, 460px) + clamp(0px, (500px - 100svh) * 999, 260px))',
  maxWidth: 'calc(100% - 16px)',
  maxHeight: 'calc(100svh - 16px)',
  margin: 'auto',
  padding: 16,
  border: 0,
  // An inline style cannot reach ::backdrop.
  boxShadow: '0 0 0 100vmax #000a',
}

interface ModalProps {
  label: string
  onClose: () => void
  children: ReactNode
}

/** A dialog whose keys and swipes never reach the game around it, or the host's own handlers. */
export function Modal({ label, onClose, children }: ModalProps): ReactElement {
  const ref = useRef<HTMLDialogElement>(null)

  useBeforePaint(() => {
    const dialog = ref.current!
    // A test DOM may have no modal dialogs.
    if (dialog.showModal) dialog.showModal()
    else dialog.open = true
    const stop = listen(dialog, ['pointerdown'], (event: Event) => event.stopPropagation())
    return () => {
      stop()
      // This gives the focus back to the button that opened it.
      dialog.close?.()
    }
  }, [])

  return (
    <dialog
      ref={ref}
      data-2048="practice"
      aria-label={label}
      style={DIALOG}
      onKeyDown={(event) => event.stopPropagation()}
      onCancel={(event) => {
        event.stopPropagation()
        // Were the browser to close it, the game would take the focus before the button got it back.
        event.preventDefault()
        onClose()
      }}
      onClose={(event) => {
        event.stopPropagation()
        // Under StrictMode it has been opened again by now.
        if (!event.currentTarget.open) onClose()
      }}
    >
      {children}
    </dialog>
  )
}
