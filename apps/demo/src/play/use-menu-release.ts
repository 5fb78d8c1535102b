import { useRef, type DOMAttributes } from 'react'

/**
 * Handlers for a parent of menus. A menu used by pointer gives up focus, or the player's next
 * arrow key would change it again. One used by keyboard keeps it.
 */
export function useMenuRelease(): DOMAttributes<HTMLElement> {
  const byPointer = useRef(false)
  return {
    onPointerDown: () => (byPointer.current = true),
    onKeyDown: () => (byPointer.current = false),
    onChange: ({ target }) => {
      if (byPointer.current && target instanceof HTMLSelectElement) target.blur()
    },
  }
}
