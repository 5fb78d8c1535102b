import { forwardRef, type ComponentPropsWithoutRef } from 'react'
import { useGameContext } from '../page/context'
import { Button, Icon } from './Button'

/** In reading order. Each is a quarter turn counter-clockwise from the one before. */
const DIRECTIONS = ['up', 'left', 'down', 'right'] as const

/** Four arrow buttons, for playing by single taps, a switch or voice. */
export const DirectionPad = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  ComponentPropsWithoutRef<'div'>
>(function DirectionPad({ children, ...props }, ref) {
  const { getApi, labels } = useGameContext('DirectionPad')
  return (
    <div role="group" aria-label={labels.directionPad} {...props} ref={ref} data-2048="pad">
      {DIRECTIONS.map((direction, turns) => (
        <Button
          key={direction}
          kind={direction}
          action={() => getApi().move(direction)}
          aria-label={labels.direction(direction)}
        >
          <Icon path="M12 19V5m-6 6 6-6 6 6" transform={`rotate(${-90 * turns} 12 12)`} />
        </Button>
      ))}
      {children}
    </div>
  )
})
