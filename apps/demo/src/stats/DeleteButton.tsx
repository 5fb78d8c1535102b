import type { ReactElement } from 'react'
import { Icon } from '../site/Icon'

interface DeleteButtonProps {
  /** The id of the text that says what it deletes. */
  about: string
  onClick: () => void
}

export function DeleteButton({ about, onClick }: DeleteButtonProps): ReactElement {
  return (
    <button
      className="button quiet"
      aria-label="Delete"
      title="Delete"
      aria-describedby={about}
      onClick={onClick}
    >
      <Icon name="delete" />
    </button>
  )
}
