import { useRef, type MouseEvent } from 'react'

const DOUBLE_TAP_MS = 400
const DOUBLE_TAP_PIXELS = 24

/**
 * An `onClickCapture` for a list whose buttons remove their own item. It drops the second tap of a
 * double tap, which would land on the item that has moved up. A key's click has no `detail`.
 */
export function useSingleTap(): (event: MouseEvent) => void {
  const last = useRef<MouseEvent>(undefined)
  return (event) => {
    if (!event.detail) return
    const first = last.current
    const isSecond =
      first &&
      event.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < DOUBLE_TAP_PIXELS
    if (isSecond) {
      event.preventDefault()
      event.stopPropagation()
    } else if ((event.target as Element).closest('[data-removes]')) last.current = event
  }
}
