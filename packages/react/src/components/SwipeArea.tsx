import { forwardRef, useImperativeHandle, useRef, type ComponentPropsWithoutRef } from 'react'
import { useGameContext } from '../page/context'
import { listenForSwipes } from '../input/swipe'
import { isScroller, isWidget, pathBelow } from '../input/yielding'
import { useBeforePaint } from '../use-before-paint'

/** What is pressed rather than swiped, and what listens for swipes itself. */
const TAKEN = 'a[href],button,label,summary,[role=button],[data-2048=board],[data-2048=swipe-area]'

function hasOwnUse(element: Element): boolean {
  const overflows =
    element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth
  return element.matches(TAKEN) || isWidget(element) || (overflows && isScroller(element))
}

/** More room that takes swipes for the game. Buttons, fields and scrolling panes in it work as usual. */
export const SwipeArea = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  ComponentPropsWithoutRef<'div'>
>(function SwipeArea(props, ref) {
  const { surface, getApi, readOnly } = useGameContext('SwipeArea')
  const element = useRef<HTMLDivElement>(null)

  useImperativeHandle(ref, () => element.current!, [])
  useBeforePaint(() => {
    if (readOnly) return
    const area = element.current!
    const isFree = (event: Event): boolean => !pathBelow(event, area).some(hasOwnUse)
    return listenForSwipes(area, isFree, (direction, { pointerType }) => {
      // The press took focus from the board, and the keys with it.
      if (pointerType === 'mouse') surface.focus()
      getApi().move(direction)
    })
  }, [readOnly, surface, getApi])

  return (
    <div
      {...props}
      ref={element}
      data-2048="swipe-area"
      data-readonly={readOnly ? '' : undefined}
    />
  )
})
