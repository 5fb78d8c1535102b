import { forwardRef, useEffect, type ComponentPropsWithoutRef } from 'react'
import { withAsChild } from '../components/as-child'
import { Button, type ButtonProps } from '../components/Button'
import { useGame2048 } from '../headless/use-game-2048'
import { Problem } from './Notices'
import { useAutoplay, type AutoplayOptions } from './use-autoplay'
import { useSolver } from './use-solver'

const Plain = /* @__PURE__ */ forwardRef<HTMLButtonElement, AutoplayOptions & ButtonProps>(
  function AutoplayButton({ effort, speed, children, ...props }, ref) {
    const { labels, readOnly } = useSolver('AutoplayButton')
    const { playing, error, start, stop } = useAutoplay({ effort, speed })
    const over = useGame2048((state) => state.game.over)
    // A blocked button could not stop it.
    useEffect(() => {
      if (readOnly) stop()
    }, [readOnly, stop])

    return (
      <>
        <Button
          // A fixed name needs a pressed state; one that changes to "Stop" must not have it.
          aria-pressed={children ? playing : undefined}
          {...props}
          ref={ref}
          kind="autoplay"
          data-playing={playing ? '' : undefined}
          action={playing ? stop : start}
          available={!over}
        >
          {children ?? (playing ? labels.stopAutoplay : labels.autoplay)}
        </Button>
        {error && <Problem error={error} />}
      </>
    )
  },
)

/** Starts and stops autoplay. It has `data-playing` while the solver plays. */
export const AutoplayButton = /* @__PURE__ */ withAsChild(Plain)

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
