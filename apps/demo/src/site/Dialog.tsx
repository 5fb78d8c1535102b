import { useEffect, useId, useRef, type ReactElement, type ReactNode } from 'react'
import { createPortal, flushSync } from 'react-dom'
import { focusMainBoard } from '../settings/use-key-props'
import { IconButton } from './Button'
import styles from './dialog.module.css'

interface DialogProps {
  title: string
  onClose: () => void
  /** Gets the value of the button that closed it, if that has one, once focus is back. */
  onAnswer?: (answer: string) => void
  className?: string
  children: ReactNode
}

/** A modal that opens when it mounts. Any submit button closes it, and the page's game gets the keys back. */
export function Dialog(props: DialogProps): ReactElement {
  const { title, onClose, onAnswer, className = '', children } = props
  const dialog = useRef<HTMLDialogElement>(null)
  const titleId = useId()
  // A drag between the card and the backdrop also makes a click, so both of its ends are checked.
  const pressedBackdrop = useRef(false)
  useEffect(() => {
    if (!dialog.current!.open) dialog.current!.showModal()
  }, [])

  function close(answer: string): void {
    // A timed game's board must be on show again before it can take focus.
    flushSync(onClose)
    focusMainBoard()
    if (answer) onAnswer?.(answer)
  }

  // In the body, since a parent that is hidden, as a closed popover is, would hide it too.
  return createPortal(
    <dialog
      ref={dialog}
      className={`${styles.dialog} ${className}`}
      aria-labelledby={titleId}
      onClose={({ currentTarget }) => close(currentTarget.returnValue)}
      onPointerDown={({ target }) => (pressedBackdrop.current = target === dialog.current)}
      onPointerUp={({ target }) => (pressedBackdrop.current &&= target === dialog.current)}
      onClick={({ target }) =>
        pressedBackdrop.current && target === dialog.current && dialog.current.close()
      }
    >
      <form method="dialog" className="card">
        <div className={`heading ${styles.title}`}>
          <h2 id={titleId}>{title}</h2>
          <IconButton type="submit" icon="close" label="Close" />
        </div>
        {children}
      </form>
    </dialog>,
    document.body,
  )
}

interface ConfirmDialogProps extends Pick<DialogProps, 'title' | 'onClose' | 'children'> {
  /** The words on its two buttons. */
  no: string
  yes: string
  onConfirm: () => void
}

export function ConfirmDialog(props: ConfirmDialogProps): ReactElement {
  const { title, no, yes, onConfirm, onClose, children } = props
  return (
    <Dialog title={title} onClose={onClose} onAnswer={onConfirm}>
      <p>{children}</p>
      <div className="choices">
        <button className="button">{no}</button>
        <button className="button primary" value="yes">
          {yes}
        </button>
      </div>
    </Dialog>
  )
}
