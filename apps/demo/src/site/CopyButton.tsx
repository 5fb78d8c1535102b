'use client'

import { useEffect, useState, type ReactElement } from 'react'

interface CopyButtonProps {
  /** The text, or what works it out at the click. */
  text: string | (() => string)
  children: string
  /** What the button says once it has copied. */
  done?: string
  /** Hands the text to the system's share sheet, where there is one. */
  share?: boolean
  /** Classes besides `button`. */
  className?: string
}

/** Whether the share sheet dealt with it. Closing the sheet is an answer too. */
async function offerToShare(text: string): Promise<boolean> {
  if (!navigator.share) return false
  try {
    await navigator.share(/^https?:\S+$/.test(text) ? { url: text } : { text })
    return true
  } catch (error) {
    return (error as Error).name === 'AbortError'
  }
}

export function CopyButton(props: CopyButtonProps): ReactElement {
  const { text, children, done = 'Copied', share = false, className = '' } = props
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
    if (share && (await offerToShare(value))) return
    try {
      await navigator.clipboard.writeText(value)
      setCopied(true)
    } catch {
      prompt('The browser did not allow copying. Copy it from here:', value)
    }
  }

  return (
    <button
      type="button"
      className={`button swap ${className}`}
      onClick={copy}
      aria-live={pressed ? 'polite' : undefined}
    >
      <span aria-hidden={copied}>{children}</span>
      <span aria-hidden={!copied}>{done}</span>
    </button>
  )
}
