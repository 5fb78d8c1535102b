import type { Direction } from '@2048/core'
import { listen } from '../listen'

/** How far a pointer travels before a tap becomes a swipe. */
const THRESHOLD_PX = 16

/** Calls `onSwipe` once for each swipe, as soon as its direction is clear. Returns the undoing. */
export function listenForSwipes(
  board: HTMLElement,
  onSwipe: (direction: Direction) => void,
): () => void {
  let start: PointerEvent | undefined

  // The host's children lie on top, and keep their clicks.
  const onSurface = ({ target }: Event): boolean =>
    target === board || board.firstChild!.contains(target as Node)

  const listener = (event: PointerEvent): void => {
    const { type, pointerId } = event
    if (type === 'pointerdown') {
      // A second finger means a pinch.
      const isSwipe = !start && !event.button && onSurface(event)
      start = isSwipe ? event : undefined
      // Follows a mouse past the board's edge. Capturing a scripted pointer would throw.
      if (isSwipe && event.isTrusted) board.setPointerCapture(pointerId)
      return
    }
    if (!start || start.pointerId !== pointerId) return
    const x = event.clientX - start.clientX
    const y = event.clientY - start.clientY
    const swiped = type !== 'pointercancel' && Math.hypot(x, y) >= THRESHOLD_PX
    if (swiped || type !== 'pointermove') start = undefined
    if (!swiped) return
    onSwipe(Math.abs(x) > Math.abs(y) ? (x > 0 ? 'right' : 'left') : y > 0 ? 'down' : 'up')
  }

  // `touch-action` stops the scroll, but Chromium still flings, and drops the tap that follows.
  const claim = (event: TouchEvent): void => {
    if (event.cancelable && event.touches.length === 1 && onSurface(event)) event.preventDefault()
  }

  const stops = [
    listen(board, ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'], listener),
    listen(board, ['touchmove'], claim, { passive: false }),
  ]
  return () => stops.forEach((stop) => stop())
}
