'use client'

import { useEffect, useState, type ReactElement } from 'react'

interface CopyButtonProps {
  /** The text, or what works it out at the click. */
  text: string | (() => string)
  children: string
  /** What the button says once it has copied. */
  done?: string
}

export function CopyButton({ text, children, done = 'Copied' }: CopyButtonProps): ReactElement {
  const [copied, setCopied] = useState(false)

  useEffect(() => {
    if (!copied) return
    const timer = setTimeout(() => setCopied(false), 2000)
    return () => clearTimeout(timer)
  }, [copied])

  async function copy(): Promise<void> {
    const value = typeof text === 'string' ? text : text()
    try {
      await navigator.clipboard.writeText(value)
      setCopied(true)
    } catch {
      prompt('The browser did not allow copying. Copy it from here:', value)
    }
  }

  return (
    <button type="button" className="button swap" onClick={copy} aria-live="polite">
      <span aria-hidden={copied}>{children}</span>
      <span aria-hidden={!copied}>{done}</span>
    </button>
  )
}
