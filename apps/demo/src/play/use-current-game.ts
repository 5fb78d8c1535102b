// Joins the current game to React and to the page's events.
import { useClock, useGame2048, type GameApi } from '@2048/react'
import { useEffect, useLayoutEffect, useState } from 'react'
import { everyMinute } from '../daily/use-now'
import { urlOf } from '../site/use-hash'
import { createCurrentGame, type Address, type CurrentGame } from './current-game'
import type { Visit } from './visit'

const PAGE_ADDRESS: Address = {
  get: () => location.hash.slice(1),
  push: (hash) => history.pushState(null, '', urlOf(hash)),
  replace: (hash) => history.replaceState(history.state, '', urlOf(hash)),
}

/** The page's current game. It opens once the address `isSettled`. */
export function useCurrentGame(isSettled: boolean): CurrentGame {
  const [current] = useState(() => createCurrentGame(PAGE_ADDRESS))
  useEffect(() => {
    if (!isSettled) return
    const listening = new AbortController()
    const { signal } = listening
    const onVisibility = (): unknown => (document.hidden ? current.hide() : current.catchUp())
    addEventListener('hashchange', current.open, { signal })
    addEventListener('pagehide', current.hide, { signal })
    addEventListener('focus', current.catchUp, { signal })
    document.addEventListener('visibilitychange', onVisibility, { signal })
    signal.addEventListener('abort', everyMinute(current.checkDate))
    const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
    void (arrival?.type === 'back_forward' ? current.open() : current.enter())
    return () => listening.abort()
  }, [current, isSettled])
  return current
}

/** Hands the `Game2048` around the caller to the current game, before its first paint. */
export function useAttachment(current: CurrentGame, visit: Visit, api: GameApi | null): void {
  const ready = useGame2048((state) => state.ready)
  useLayoutEffect(() => {
    if (ready && api) return current.attach(visit, api)
  }, [ready, current, visit, api])
  const otherCopies = useGame2048((state) => state.otherCopies)
  useEffect(() => otherCopies.forEach(current.keepCopy), [otherCopies, current])
}

/** Tells the current game the time on a timed board's clock. */
export function useClockReport(current: CurrentGame): void {
  const ready = useGame2048((state) => state.ready)
  const { elapsed } = useClock()
  useEffect(() => current.setElapsed(elapsed), [current, ready, elapsed])
}
