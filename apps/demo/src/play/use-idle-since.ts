import { useEffect, useState } from 'react'

/** A page that is never idle waits this long. So does Safari, which cannot tell. */
const LONGEST_WAIT_MS = 400

/** Whether the browser has had nothing to do for a moment, since `begun` became true. */
export function useIdleSince(begun: boolean): boolean {
  const [idle, setIdle] = useState(false)
  useEffect(() => {
    if (!begun) return
    const arrive = (): void => setIdle(true)
    const timer = setTimeout(arrive, LONGEST_WAIT_MS)
    const request = window.requestIdleCallback?.(arrive)
    return () => {
      clearTimeout(timer)
      window.cancelIdleCallback?.(request)
    }
  }, [begun])
  return idle
}
