import { useEffect, useEffectEvent, useState, type ReactElement } from 'react'
import styles from './drop-target.module.css'

const EVENTS = ['dragenter', 'dragover', 'dragleave', 'drop'] as const

interface DropTargetProps {
  /** Gets one file or more. */
  onDrop(files: File[]): void
  /** What the page says while files are held over it. */
  children: string
}

/** Takes files that are dropped anywhere on the page, which the browser would otherwise leave for them. */
export function DropTarget({ onDrop, children }: DropTargetProps): ReactElement {
  const [isOver, setOver] = useState(false)
  const take = useEffectEvent(onDrop)

  useEffect(() => {
    // Entering an element comes before leaving the last.
    let depth = 0
    function handle(event: DragEvent): void {
      // Dragged text is a text box's own business.
      if (!event.dataTransfer?.types.includes('Files')) return
      event.preventDefault()
      if (event.type === 'dragenter') depth++
      if (event.type === 'dragleave') depth = Math.max(depth - 1, 0)
      if (event.type === 'drop') depth = 0
      setOver(depth > 0)
      const { files } = event.dataTransfer
      if (event.type === 'drop' && files.length) take([...files])
    }
    for (const type of EVENTS) addEventListener(type, handle)
    return () => {
      for (const type of EVENTS) removeEventListener(type, handle)
    }
  }, [])

  return (
    <div className={styles.drop} hidden={!isOver}>
      <p>{children}</p>
    </div>
  )
}
