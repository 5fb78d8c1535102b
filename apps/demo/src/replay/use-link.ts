import type { Result } from '@2048/react/core'
import { useEffect, useMemo, useState } from 'react'
import { readLink, type Opened } from './read-link'

/** A code this long holds about 14,000 moves. To replay more would hold up the page. */
const LONG_TEXT = 5000

/** The game in a link or a code. A long one is replayed in a worker, and is `'opening'` meanwhile. */
export function useLink(text: string): Result<Opened> | 'opening' | undefined {
  const isLong = text.length > LONG_TEXT
  const short = useMemo(() => (text && !isLong ? readLink(text) : undefined), [text, isLong])
  const [long, setLong] = useState<{ text: string; result: Result<Opened> }>()

  useEffect(() => {
    if (!isLong) return
    const worker = new Worker(new URL('./link-worker.ts', import.meta.url), { type: 'module' })
    const finish = (result: Result<Opened>): void => {
      worker.terminate()
      setLong({ text, result })
    }
    worker.onmessage = ({ data }: MessageEvent<Result<Opened>>) => finish(data)
    // A pause is better than a game that does not open.
    worker.onerror = (event) => {
      event.preventDefault()
      finish(readLink(text))
    }
    worker.postMessage(text)
    return () => worker.terminate()
  }, [text, isLong])

  if (!isLong) return short
  return long?.text === text ? long.result : 'opening'
}
