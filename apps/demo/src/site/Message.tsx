import { useEffect, useRef, type ReactElement, type ReactNode } from 'react'
import { IconButton } from './Button'
import styles from './message.module.css'

interface MessageProps {
  lines: string[]
  /** Whether nothing has gone wrong, and it only asks for a choice. */
  isQuestion?: boolean
  onClose?(): void
  /** Buttons that answer it. */
  children?: ReactNode
}

/** Something that went wrong or needs an answer. With no lines it is not shown. */
export function Message({
  lines,
  isQuestion,
  onClose,
  children,
}: MessageProps): ReactElement | null {
  const box = useRef<HTMLDivElement>(null)
  const text = lines.join()
  // What it answers, such as a drop or an undo, can happen anywhere on a long page.
  useEffect(() => {
    box.current?.scrollIntoView({ block: 'nearest' })
  }, [text])

  if (!lines.length) return null
  return (
    <div ref={box} className={`problem ${styles.message}`} data-question={isQuestion}>
      <div role="alert">
        {lines.map((line, index) => (
          <p key={index}>{line}</p>
        ))}
      </div>
      {children && <div className="row">{children}</div>}
      {onClose && <IconButton icon="close" label="Close" onClick={onClose} />}
    </div>
  )
}
