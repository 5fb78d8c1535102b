'use client'

import { useEffect, useState, type ComponentProps, type ReactElement } from 'react'
import { Button } from './Button'
import styles from './copy-button.module.css'

interface CopyButtonProps extends ComponentProps<'button'> {
  /** The text, or what works it out at the click. */
  text: string | (() => string)
  children: string
  /** What the button says once it has copied. */
  done?: string
  /** Hands the text to the system's share sheet, where there is one. */
  share?: boolean
  /** Words that go with a link in the share sheet. The clipboard gets the link alone. */
  message?: string
  /** Called once the text has been copied or shared, and not if the share sheet was closed. */
  onSent?: () => void
}

async function offerToShare(
  text: string,
  message?: string,
): Promise<'shared' | 'cancelled' | 'unavailable'> {
  if (!navigator.share) return 'unavailable'
  try {
    await navigator.share(/^https?:\S+$/.test(text) ? { url: text, text: message } : { text })
    return 'shared'
  } catch (error) {
    return (error as Error).name === 'AbortError' ? 'cancelled' : 'unavailable'
  }
}

export function CopyButton(props: CopyButtonProps): ReactElement {
  const { text, children, done = 'Copied', share, message, onSent, className = '', ...rest } = props
  const [copied, setCopied] = useState(false)
  // A button that is a live region from the start is read out whenever it appears.
  const [pressed, setPressed] = useState(false)

  useEffect(() => {
    if (!copied) return
    const timer = setTimeout(() => setCopied(false), 2000)
    return () => clearTimeout(timer)
  }, [copied])

  async function copy(): Promise<void> {
    setPressed(true)
    const value = typeof text === 'string' ? text : text()
    const outcome = share ? await offerToShare(value, message) : 'unavailable'
    if (outcome === 'shared') onSent?.()
    if (outcome !== 'unavailable') return
    try {
      await navigator.clipboard.writeText(value)
      setCopied(true)
    } catch {
      prompt('The browser did not allow copying. Copy it from here:', value)
    }
    onSent?.()
  }

  return (
    <Button
      {...rest}
      className={`${styles.swap} ${className}`}
      onClick={copy}
      aria-live={pressed ? 'polite' : undefined}
    >
      <span aria-hidden={copied}>{children}</span>
      <span aria-hidden={!copied}>{done}</span>
    </Button>
  )
}
