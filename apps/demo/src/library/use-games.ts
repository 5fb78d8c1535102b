import { useEffect, useState } from 'react'
import type { Entry } from '../games/entry'
import { onChange } from './changes'
import { catchUp } from './library'

export interface Games {
  /** Absent until the library has answered. */
  games?: Entry[]
  /** Whether the browser refused. */
  failed: boolean
}

/** A game in another tab changes the library every second or so. */
const REST_MS = 1000

/** What `query` finds, kept current with this tab and the others. It must keep its identity. */
export function useGames(query: () => Promise<Entry[]>): Games {
  const [state, setState] = useState<Games>({ failed: false })

  useEffect(() => {
    let wanted = true
    let reading = false
    let stale = false
    let caughtUp = false

    async function read(): Promise<void> {
      stale = true
      if (reading || document.hidden) return
      reading = true
      stale = false
      const startedAt = performance.now()
      // A full library takes no more, but can still be read and exported.
      caughtUp ||= await catchUp().then(
        () => true,
        () => false,
      )
      let failed = !caughtUp
      const games = await query().catch(() => {
        failed = true
        return []
      })
      if (!wanted) return
      setState({ games, failed })
      // A large library is read less often, so that reading never takes most of the time.
      await new Promise((resolve) =>
        setTimeout(resolve, Math.min(REST_MS, 2 * (performance.now() - startedAt))),
      )
      reading = false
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

  return state
}
