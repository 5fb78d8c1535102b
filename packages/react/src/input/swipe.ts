import type { Direction } from '@2048/core'
import { listen } from '../listen'

/** How far a pointer travels before a tap becomes a swipe. */
const THRESHOLD_PX = 16
/** How many times further than the other axis one must have gone, to lead from the start. */
const CLEAR_LEAD = 1.5

/** Where a stroke points. A thumb sets off on a slant, so a slant has to wait for the release. */
function directionOf(x: number, y: number, released: boolean): Direction | undefined {
  const along = Math.max(Math.abs(x), Math.abs(y))
  const across = Math.min(Math.abs(x), Math.abs(y))
  const isClear = released || along >= across * CLEAR_LEAD || along - across >= THRESHOLD_PX
  if (!isClear || Math.hypot(x, y) < THRESHOLD_PX) return
  if (along > Math.abs(y)) return x > 0 ? 'right' : 'left'
  return y > 0 ? 'down' : 'up'
}

/** One pointer, from its press to its release. */
interface Stroke {
  press: PointerEvent
  swiped: boolean
  /** What its end undoes. */
  stops: (() => void)[]
}

/**
 * Calls `onSwipe` once for each swipe, as soon as its direction is clear. `takes` says whether an
 * event began on a part of the element that is for swiping. Returns the undoing.
 */
export function listenForSwipes(
  element: HTMLElement,
  takes: (event: Event) => boolean,
  onSwipe: (direction: Direction, press: PointerEvent) => void,
): () => void {
  const page = element.ownerDocument.defaultView!
  let stroke: Stroke | undefined

  function end(): void {
    stroke?.stops.forEach((stop) => stop())
    stroke = undefined
  }

  function begin(event: PointerEvent): void {
    const rival = stroke?.swiped ? undefined : stroke?.press.pointerType
    const isFinger = event.pointerType === 'touch'
    // A finger that lands beside a pen is a palm, and beside another finger it is a pinch.
    if (isFinger && stroke?.press.pointerType === 'pen') return
    end()
    if (isFinger && rival === 'touch' && !event.isPrimary) return
    // On a Mac, Ctrl makes a click open the context menu.
    if (event.button || event.ctrlKey || !takes(event)) return
    // On the window, and not by pointer capture, which would take the click from a button in a tile.
    const types = ['pointermove', 'pointerup', 'pointercancel']
    const stops = [
      listen(page, types, follow, { capture: true }),
      listen(page, ['mousemove'], (move) => move.stopPropagation(), { capture: true }),
      // Dragging a picture or a selection would cancel the swipe.
      listen(element, ['dragstart', 'selectstart'], (start) => start.preventDefault()),
    ]
    stroke = { press: event, swiped: false, stops }
  }

  function follow(event: PointerEvent): void {
    const current = stroke!
    const { press } = current
    if (event.pointerId !== press.pointerId) return
    const released = event.type === 'pointerup'
    // No button is down if the release went to another window.
    if (event.type === 'pointercancel' || (!released && press.buttons && !event.buttons))
      return end()
    // A carousel around the game hears the press and the release, but no movement.
    if (released) end()
    else event.stopPropagation()

    const x = event.clientX - press.clientX
    const y = event.clientY - press.clientY
    const direction = !current.swiped && directionOf(x, y, released)
    if (!direction) return
    current.swiped = true
    // From here on, the release is no click. Capturing a scripted pointer would throw.
    if (!released && event.isTrusted) element.setPointerCapture(event.pointerId)
    onSwipe(direction, press)
  }

  // `touch-action` stops the scroll, but Chromium still flings, and drops the tap that follows.
  function claim(event: TouchEvent): void {
    const isPinch = event.touches.length > 1 && stroke?.press.pointerType !== 'pen'
    if (isPinch || !takes(event)) return
    event.stopPropagation()
    if (event.cancelable) event.preventDefault()
  }

  const stopPresses = listen(element, ['pointerdown'], begin)
  const stopClaiming = listen(element, ['touchmove'], claim, { passive: false })
  return () => {
    stopPresses()
    // A swipe's own move may make the game read-only. The rest of that stroke is still ours.
    stroke?.stops.push(stopClaiming)
    if (!stroke) stopClaiming()
    else if (!stroke.swiped) end()
  }
}
