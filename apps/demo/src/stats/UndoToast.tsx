import { useId, type ReactElement } from 'react'
import { Icon } from '../site/Icon'

interface UndoToastProps {
  message: string
  onUndo: () => void
  onDismiss: () => void
}

/** It stays until it is answered, and takes the focus that went with what was deleted. */
export function UndoToast({ message, onUndo, onDismiss }: UndoToastProps): ReactElement {
  const id = useId()
  return (
    <div className="card toast">
      <span id={id}>{message}</span>
      <button className="button primary" aria-describedby={id} autoFocus onClick={onUndo}>
        Undo
      </button>
      <button className="button quiet" aria-label="Dismiss" onClick={onDismiss}>
        <Icon name="close" />
      </button>
    </div>
  )
}
