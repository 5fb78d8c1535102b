import { useImperativeHandle, useRef, type ForwardedRef, type RefObject } from 'react'
import type { Surface } from '../bindings/surface'
import { useBeforePaint } from '../use-before-paint'

/** The ref for an element that may vanish with focus inside it, which then goes to the board. */
export function useFocusReturn<T extends HTMLElement>(
  surface: Surface,
  hostRef: ForwardedRef<T>,
): RefObject<T | null> {
  const ref = useRef<T>(null)
  useImperativeHandle(hostRef, () => ref.current!, [])
  useBeforePaint(() => {
    const element = ref.current!
    return () => {
      if (!element.contains((element.getRootNode() as Document).activeElement)) return
      // The element is still in the page here, and under StrictMode it stays.
      queueMicrotask(() => {
        const { activeElement, body } = element.ownerDocument
        if (!element.isConnected && activeElement === body) surface.focus()
      })
    }
  }, [surface])
  return ref
}
