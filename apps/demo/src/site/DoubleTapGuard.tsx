'use client'

import { useRef } from 'react'
import { useWindowEvent } from './use-window-event'

export const DOUBLE_TAP_MS = 500
const DOUBLE_TAP_PIXELS = 24

/**
 * A press may close a dialog or shorten a list, and so bring another control under the finger. This
 * drops the second tap of a double tap if it lands on another control than the first did.
 */
export function DoubleTapGuard(): null {
  const last = useRef<{ tap: MouseEvent; control: Element }>(undefined)

  function guard(tap: MouseEvent): void {
    const control = (tap.target as Element).closest('button, a, label, dialog')
    // A click that a key made has no `detail`, and no place.
    if (!tap.detail || !control) return
    const first = last.current?.tap
    const isSecond =
      first &&
      tap.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(tap.clientX - first.clientX, tap.clientY - first.clientY) < DOUBLE_TAP_PIXELS
    if (isSecond && control !== last.current?.control) {
      tap.preventDefault()
      tap.stopPropagation()
    } else last.current = { tap, control }
  }

  useWindowEvent('click', guard, { capture: true })
  return null
}
