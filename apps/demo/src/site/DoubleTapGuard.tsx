'use client'

import { useRef } from 'react'
import { useWindowEvent } from './use-window-event'

export const DOUBLE_TAP_MS = 500
const DOUBLE_TAP_PIXELS = 24

interface Press {
  tap: MouseEvent
  control: Element
}

const controlOf = (element: Element | null): Element | null | undefined =>
  element?.closest('button, a, label, dialog')

function isStray(tap: MouseEvent, control: Element, first: Press): boolean {
  const { timeStamp, clientX, clientY } = first.tap
  return (
    control !== first.control &&
    tap.timeStamp - timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(tap.clientX - clientX, tap.clientY - clientY) < DOUBLE_TAP_PIXELS &&
    controlOf(document.elementFromPoint(clientX, clientY)) !== first.control
  )
}

/**
 * A press may close a dialog or shorten a list, and so bring another control under the finger. This
 * drops the second tap of a double tap if that has happened. A quick tap on a neighbour counts.
 */
export function DoubleTapGuard(): null {
  const last = useRef<Press>(undefined)

  function guard(tap: MouseEvent): void {
    const control = controlOf(tap.target as Element)
    // A click that a key made has no `detail`, and no place.
    if (!tap.detail || !control) return
    if (last.current && isStray(tap, control, last.current)) {
      tap.preventDefault()
      tap.stopPropagation()
    } else last.current = { tap, control }
  }

  useWindowEvent('click', guard, { capture: true })
  return null
}
