import { forwardRef, type ComponentPropsWithoutRef } from 'react'
import { useGameContext } from '../page/context'
import { Button, Icon } from './Button'

/** Each direction and its arrow, in reading order. */
const ARROWS = [
  ['up', 'M12 19V5m-6 6 6-6 6 6'],
  ['left', 'M19 12H5m6-6-6 6 6 6'],
  ['down', 'M12 5v14m-6-6 6 6 6-6'],
  ['right', 'M5 12h14m-6-6 6 6-6 6'],
] as const

/** Four arrow buttons, for playing by single taps, a switch or voice. */
export const DirectionPad = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  ComponentPropsWithoutRef<'div'>
>(function DirectionPad({ children, ...props }, ref) {
  const { getApi, labels } = useGameContext('DirectionPad')
  return (
    <div role="group" aria-label={labels.directionPad} {...props} ref={ref} data-2048="pad">
      {ARROWS.map(([direction, arrow]) => (
        <Button
          key={direction}
          kind={direction}
          action={() => getApi().move(direction)}
          aria-label={labels.direction(direction)}
        >
          <Icon path={arrow} />
        </Button>
      ))}
      {children}
    </div>
  )
})
