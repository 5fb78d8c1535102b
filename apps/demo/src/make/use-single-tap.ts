import { useRef, type MouseEvent } from 'react'

const DOUBLE_TAP_MS = 400
const DOUBLE_TAP_PIXELS = 24

/**
 * An `onClickCapture` for a page whose controls move when one is pressed. It drops the second tap of
 * a double tap if that lands on another control than the first did. A key's click has no `detail`.
 */
export function useSingleTap(): (event: MouseEvent) => void {
  const last = useRef<{ event: MouseEvent; control: Element }>(undefined)
  return (event) => {
    const control = (event.target as Element).closest('button, a, label')
    if (!event.detail || !control) return
    const first = last.current?.event
    const isSecond =
      first &&
      event.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < DOUBLE_TAP_PIXELS
    if (isSecond && control !== last.current?.control) {
      event.preventDefault()
      event.stopPropagation()
    } else last.current = { event, control }
  }
}
