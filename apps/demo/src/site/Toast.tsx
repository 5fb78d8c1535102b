import { useId, type ReactElement, type ReactNode } from 'react'
import { Button, IconButton } from './Button'
import styles from './toast.module.css'

interface ToastProps {
  children: ReactNode
  action?: { name: string; run(): void }
  /** Whether its action takes the focus, which went with what was deleted. */
  autoFocus?: boolean
  onDismiss(): void
}

/** It stays in a corner of the screen until it is answered. */
export function Toast({ children, action, autoFocus, onDismiss }: ToastProps): ReactElement {
  const id = useId()
  return (
    <div className={`card ${styles.toast}`} role={action ? 'status' : 'alert'}>
      <span id={id}>{children}</span>
      {action && (
        <Button
          className="primary"
          aria-describedby={id}
          autoFocus={autoFocus}
          onClick={action.run}
        >
          {action.name}
        </Button>
      )}
      <IconButton icon="close" label="Dismiss" onClick={onDismiss} />
    </div>
  )
}
