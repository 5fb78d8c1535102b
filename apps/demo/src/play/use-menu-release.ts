import { useRef, type DOMAttributes } from 'react'

/**
 * Handlers for a parent of menus. A menu used by pointer gives up focus, or the player's next
 * arrow key would change it again. One used by keyboard keeps it.
 */
export function useMenuRelease(): DOMAttributes<HTMLElement> {
  const byPointer = useRef(false)
  return {
    onPointerDown: () => (byPointer.current = true),
    onKeyDown: (event) => {
      const { target, key, code } = event
      // An open menu keeps its keys from the page, so this one was closed without a choice.
      if (byPointer.current && target instanceof HTMLSelectElement && key.startsWith('Arrow')) {
        event.preventDefault()
        target.blur()
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key, code, bubbles: true }))
      }
      if (key !== 'Escape') byPointer.current = false
    },
    onChange: ({ target }) => {
      if (byPointer.current && target instanceof HTMLSelectElement) target.blur()
    },
  }
}
