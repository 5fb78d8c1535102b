import { useEffect, useRef, type RefObject } from 'react'
import { useBeforePaint } from '../use-before-paint'

/**
 * Focuses the board once for `autoFocus`. React runs effects again when it shows a game that
 * `<Activity>` or `<Suspense>` hid, and then the board takes back only a focus that the hiding cost it.
 */
export function useAutoFocus(board: RefObject<HTMLElement | null>, autoFocus: boolean): void {
  const wasAsked = useRef(false)
  const hadFocus = useRef(false)

  useEffect(() => {
    if (autoFocus && !wasAsked.current) board.current!.focus({ preventScroll: true })
    wasAsked.current = autoFocus
  }, [autoFocus, board])

  useBeforePaint(() => {
    const element = board.current!
    const { activeElement, body } = element.ownerDocument
    if (hadFocus.current && activeElement === body) element.focus({ preventScroll: true })
    return () => {
      hadFocus.current = element.matches(':focus')
    }
  }, [board])
}
