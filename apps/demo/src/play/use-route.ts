import { useEffect, useState } from 'react'
import { isOwnMode, type Mode } from '../games/modes'
import { RESUME, routeOf, type Route } from './route'

export interface Visit extends Route {
  /** Changes whenever the board must be set up again. */
  number: number
  /** The side game or challenge that the player has just left, which no mode's button leads to. */
  left?: { mode: Mode; hash: string }
}

const NO_LIBRARY: Route = {
  mode: 'classic',
  problem: 'That game cannot be resumed, since the library of games did not open.',
}

const addressOf = (hash: string): string =>
  hash ? `#${hash}` : location.pathname + location.search

/** Corrects the address of the game on show. */
function settleHash(hash: string): void {
  history.replaceState(history.state, '', addressOf(hash))
}

/** Goes to another game, or looks again at what the address means now. */
export function goTo(hash: string): void {
  if (hash !== location.hash.slice(1)) history.pushState(null, '', addressOf(hash))
  dispatchEvent(new Event('hashchange'))
}

/** What the address asks for. Nothing on the server, and until a game to resume has been found. */
export function useRoute(): Visit | undefined {
  const [visit, setVisit] = useState<Visit>()

  useEffect(() => {
    let visits = 0
    let left: Visit['left']

    function arrive(route: Route, number: number): void {
      const { mode } = route
      // A reload must keep the play, not open the position again.
      if (mode === 'position') settleHash('continued')
      setVisit({ ...route, number, left: isOwnMode(mode) ? left : undefined })
      left = isOwnMode(mode) ? undefined : { mode, hash: location.hash.slice(1) }
    }

    async function follow(): Promise<void> {
      const number = ++visits
      const asked = location.hash.slice(1)
      if (!asked.startsWith(RESUME)) return arrive(routeOf(asked), number)

      setVisit(undefined)
      const { route, hash } = await import('./resume')
        .then(({ resume }) => resume(asked.slice(RESUME.length)))
        .catch(() => ({ route: NO_LIBRARY, hash: undefined }))
      if (number !== visits) return
      if (hash !== undefined) settleHash(hash)
      arrive(route, number)
    }

    void follow()
    addEventListener('hashchange', follow)
    return () => {
      visits++
      removeEventListener('hashchange', follow)
    }
  }, [])

  return visit
}
