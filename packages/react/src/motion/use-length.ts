import { useCallback, useRef } from 'react'
import { useBeforePaint } from '../use-before-paint'
import { lengthAt } from './timing'

/** Long enough for a game that was hidden to catch up with its props and its save. */
const CATCHING_UP_MS = 100

/**
 * Returns what tells the length of an animation that starts now. That is 0 just after `<Activity>`
 * or `<Suspense>` shows the game again: what happened meanwhile is not acted out.
 */
export function useLength(): (element: Element) => number {
  const wasHidden = useRef(false)

  useBeforePaint(() => {
    const timer = wasHidden.current && setTimeout(() => (wasHidden.current = false), CATCHING_UP_MS)
    return () => {
      if (timer) clearTimeout(timer)
      wasHidden.current = true
    }
  }, [])

  return useCallback((element) => (wasHidden.current ? 0 : lengthAt(element)), [])
}
