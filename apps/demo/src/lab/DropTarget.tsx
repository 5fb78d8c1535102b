import { useEffect, useState, type ReactElement } from 'react'
import styles from './editor.module.css'
import { openFile } from './store'

const EVENTS = ['dragenter', 'dragover', 'dragleave', 'drop'] as const

/** Takes a file that is dropped anywhere on the page, which the browser would otherwise leave for it. */
export function DropTarget(): ReactElement {
  const [isOver, setOver] = useState(false)

  useEffect(() => {
    // Entering an element comes before leaving the last.
    let depth = 0
    function handle(event: DragEvent): void {
      // Dragged text is the text box's own business.
      if (!event.dataTransfer?.types.includes('Files')) return
      event.preventDefault()
      if (event.type === 'dragenter') depth++
      if (event.type === 'dragleave') depth = Math.max(depth - 1, 0)
      if (event.type === 'drop') depth = 0
      setOver(depth > 0)
      const file = event.type === 'drop' && event.dataTransfer.files[0]
      if (file) void openFile(file)
    }
    for (const type of EVENTS) addEventListener(type, handle)
    return () => {
      for (const type of EVENTS) removeEventListener(type, handle)
    }
  }, [])

  return (
    <div className={styles.drop} hidden={!isOver}>
      <p>Drop the file to open its board</p>
    </div>
  )
}
