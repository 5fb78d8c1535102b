import type { Terms } from '@2048/core/internal'
import { useEffect, useReducer } from 'react'
import { nextTick } from '../contest/clock'
import type { Server } from '../contest/server'

/** The server's time. The component renders again as each second of the contest's clocks goes by. */
export function useNow(server: Server, terms: Terms): number {
  const [, redraw] = useReducer((count: number) => count + 1, 0)
  useEffect(() => {
    const delay = nextTick(terms, terms.liveRound?.endsAt ?? null, server.now())
    if (!delay) return
    const timer = setTimeout(redraw, delay)
    return () => clearTimeout(timer)
  })
  return server.now()
}
