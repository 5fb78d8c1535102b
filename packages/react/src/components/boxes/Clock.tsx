import { forwardRef, type ComponentPropsWithoutRef } from 'react'
import { useGameContext } from '../../bindings/context'
import { useClock } from '../../bindings/use-clock'
import { useSelected } from '../../bindings/use-selected'
import { isLastSeconds } from '../../controller/view'
import { Box } from './Box'

function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}

/** The time as `m:ss`: what is left of a `timeLimit`, or else what has been played. */
export const Clock = /* @__PURE__ */ forwardRef<HTMLDivElement, ComponentPropsWithoutRef<'div'>>(
  function Clock(props, ref) {
    const { labels } = useGameContext('Clock')
    const { elapsed, left } = useClock()
    const urgent = useSelected('Clock', isLastSeconds)
    return (
      <Box
        {...props}
        ref={ref}
        kind="clock"
        heading={labels.time}
        text={minutesAndSeconds(left ?? elapsed)}
        urgent={urgent}
      />
    )
  },
)
