import { useState, type ReactElement } from 'react'
import styles from './drop-target.module.css'
import { useWindowEvent } from './use-window-event'

/** Dragged text is a text box's own business. */
function useFileDrag(
  type: `drag${'enter' | 'over' | 'leave'}` | 'drop',
  handle?: (files: File[]) => void,
): void {
  useWindowEvent(type, (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    handle?.([...event.dataTransfer.files])
  })
}

interface DropTargetProps {
  /** Gets one file or more. */
  onDrop(files: File[]): void
  /** What the page says while files are held over it. */
  children: string
}

/** Takes files that are dropped anywhere on the page, which the browser would otherwise leave for them. */
export function DropTarget({ onDrop, children }: DropTargetProps): ReactElement {
  // Entering an element comes before leaving the last.
  const [depth, setDepth] = useState(0)
  useFileDrag('dragenter', () => setDepth((before) => before + 1))
  useFileDrag('dragleave', () => setDepth((before) => Math.max(before - 1, 0)))
  useFileDrag('dragover')
  useFileDrag('drop', (files) => {
    setDepth(0)
    if (files.length) onDrop(files)
  })

  return (
    <div className={styles.drop} hidden={!depth}>
      <p>{children}</p>
    </div>
  )
}
