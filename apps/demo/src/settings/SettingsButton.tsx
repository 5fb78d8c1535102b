import { useState, type ReactElement } from 'react'
import { Icon } from '../site/Icon'
import { useChunk } from '../site/use-chunk'
import { useAppearance } from './use-appearance'

const loadDialog = () => import('./SettingsDialog')

export function SettingsButton({ className }: { className?: string }): ReactElement {
  const [open, setOpen] = useState(false)
  const chunk = useChunk(loadDialog, open)
  useAppearance()
  return (
    <>
      <button
        className={className}
        aria-label="Settings"
        title="Settings"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Icon name="settings" />
      </button>
      {open && chunk && <chunk.SettingsDialog onClose={() => setOpen(false)} />}
    </>
  )
}
