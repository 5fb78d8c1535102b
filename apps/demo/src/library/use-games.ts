import { useEffect, useState } from 'react'
import type { Entry } from '../games/entry'
import { onChange } from './changes'
import { allGames, catchUp } from './library'

export interface Games {
  /** The latest played first. Absent until the library has answered. */
  games?: Entry[]
  /** Whether the browser refused. */
  failed: boolean
}

/** A game in another tab changes the library every second or so. */
const REST_MS = 1000

/** The whole library, kept current with this tab and the others. */
export function useGames(): Games {
  const [state, setState] = useState<Games>({ failed: false })

  useEffect(() => {
    let wanted = true
    let reading = false
    let stale = false

    async function read(): Promise<void> {
      stale = true
      if (reading || document.hidden) return
      reading = true
      stale = false
      const startedAt = performance.now()
      // A full library takes no more, but can still be read and exported.
      let failed = await catchUp().then(
        () => false,
        () => true,
      )
      const games = await allGames().catch(() => {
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

    void read()
    const stop = onChange(read)
    document.addEventListener('visibilitychange', read)
    return () => {
      wanted = false
      stop()
      document.removeEventListener('visibilitychange', read)
    }
  }, [])

  return state
}
