import { useEffect, useState } from 'react'
import { onChange } from './database'
import { catchUp } from './library'

export interface Reading<T> {
  /** Absent until the library has answered. */
  found?: T
  /** Whether the browser refused, or did not answer. */
  failed: boolean
}

/** A game in another tab changes the library every second or so. */
const REST_MS = 1000

/** What `query` finds, kept current with this tab and the others. It must keep its identity. */
export function useLibrary<T>(query: () => Promise<T>): Reading<T> {
  const [reading, setReading] = useState<Reading<T>>({ failed: false })

  useEffect(() => {
    let wanted = true
    let busy = false
    let stale = false
    let caughtUp = false

    function fail(): void {
      if (wanted) setReading(({ found }) => ({ found, failed: true }))
    }

    async function read(): Promise<void> {
      stale = true
      if (busy || document.hidden) return
      busy = true
      stale = false
      const startedAt = performance.now()
      // A full library takes no more, but can still be read and exported.
      if (!caughtUp) await catchUp().then(() => (caughtUp = true), fail)
      await query().then((found) => wanted && setReading({ found, failed: !caughtUp }), fail)
      // A large library is read less often, so that reading never takes most of the time.
      await new Promise((resolve) =>
        setTimeout(resolve, Math.min(REST_MS, 2 * (performance.now() - startedAt))),
      )
      busy = false
      if (stale && wanted) void read()
    }

    // A page that was closed meanwhile may have left progress that nobody has announced.
    function onReturn(): void {
      caughtUp = false
      void read()
    }

    void read()
    const stop = onChange(read)
    document.addEventListener('visibilitychange', onReturn)
    return () => {
      wanted = false
      stop()
      document.removeEventListener('visibilitychange', onReturn)
    }
  }, [query])

  return reading
}
