import { useEffect, useId, useRef, type MouseEvent, type ReactElement, type ReactNode } from 'react'
import { createPortal } from 'react-dom'
import styles from './dialog.module.css'
import { Icon } from './Icon'

interface DialogProps {
  title: string
  /** Called once it has closed and focus is back. `answer` is the value of the button pressed. */
  onClose: (answer: string) => void
  className?: string
  children: ReactNode
}

const DOUBLE_TAP_MS = 500
const DOUBLE_TAP_PIXELS = 30

/** If a tap closes the dialog, the second of a double tap must not press what was behind it. */
function guardSecondTap(first: MouseEvent): void {
  // A click that a key made has no place.
  if (!first.detail) return
  addEventListener(
    'click',
    (second) => {
      const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY)
      if (distance > DOUBLE_TAP_PIXELS || (second.target as Element).closest('dialog')) return
      second.preventDefault()
      second.stopPropagation()
    },
    { capture: true, signal: AbortSignal.timeout(DOUBLE_TAP_MS) },
  )
}

/** A modal that opens when it mounts. Any submit button in it closes it. */
export function Dialog({ title, onClose, className = '', children }: DialogProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null)
  const titleId = useId()
  // A drag between the card and the backdrop also makes a click, so both of its ends are checked.
  const pressedBackdrop = useRef(false)
  useEffect(() => {
    if (!dialog.current!.open) dialog.current!.showModal()
  }, [])

  // In the body, since a parent that is hidden, as a closed popover is, would hide it too.
  return createPortal(
    <dialog
      ref={dialog}
      className={`${styles.dialog} ${className}`}
      aria-labelledby={titleId}
      onClose={({ currentTarget }) => onClose(currentTarget.returnValue)}
      onClickCapture={guardSecondTap}
      onPointerDown={({ target }) => (pressedBackdrop.current = target === dialog.current)}
      onPointerUp={({ target }) => (pressedBackdrop.current &&= target === dialog.current)}
      onClick={({ target }) =>
        pressedBackdrop.current && target === dialog.current && dialog.current.close()
      }
    >
      <form method="dialog" className="card">
        <div className={styles.title}>
          <h2 id={titleId}>{title}</h2>
          <button className="button quiet" aria-label="Close">
            <Icon name="close" />
          </button>
        </div>
        {children}
      </form>
    </dialog>,
    document.body,
  )
}
