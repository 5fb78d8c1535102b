import { forwardRef, type ComponentPropsWithoutRef } from 'react'
import { useAutoplay } from './use-autoplay'
import { useSolver } from './use-solver'

const SPEEDS = [1, 3, 10, 30, Infinity]

/** A menu of autoplay speeds, from watchable to flat out. */
export const AutoplaySpeed = /* @__PURE__ */ forwardRef<
  HTMLSelectElement,
  ComponentPropsWithoutRef<'select'>
>(function AutoplaySpeed({ onChange, ...props }, ref) {
  const { labels, readOnly } = useSolver('AutoplaySpeed')
  const { speed, setSpeed } = useAutoplay()
  return (
    <select
      aria-label={labels.speed}
      disabled={readOnly}
      {...props}
      ref={ref}
      data-2048="speed"
      value={speed}
      onChange={(event) => {
        onChange?.(event)
        setSpeed(Number(event.target.value))
      }}
    >
      {[...new Set([...SPEEDS, speed])]
        .sort((a, b) => a - b)
        .map((choice) => (
          <option key={choice} value={choice}>
            {labels.speedChoice(choice)}
          </option>
        ))}
    </select>
  )
})
