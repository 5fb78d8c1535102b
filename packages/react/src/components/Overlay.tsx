import { forwardRef, type ComponentPropsWithoutRef } from 'react'
import { outcomeOf } from '../speech/describe'
import { useGameContext } from '../bindings/context'
import { useGame2048 } from '../bindings/use-game-2048'
import { Button } from './Button'
import { useFocusReturn } from './use-focus-return'

type OverlayProps = ComponentPropsWithoutRef<'div'>

const Panel = /* @__PURE__ */ forwardRef<HTMLDivElement, OverlayProps>(function Panel(
  { children, ...props },
  hostRef,
) {
  const { surface, labels, readOnly, allowRestart } = useGameContext('Overlay')
  const { game, paused, keepPlaying, restart } = useGame2048()
  const ref = useFocusReturn(surface, hostRef)
  const outcome = outcomeOf(game, paused, labels)
  return (
    <div
      role="group"
      aria-label={outcome}
      {...props}
      ref={ref}
      data-2048="overlay"
      data-won={game.won ? '' : undefined}
      data-over={game.over ? '' : undefined}
    >
      <div data-2048="card">
        <div data-2048="outcome">{outcome}</div>
        {!readOnly && paused && (
          <Button kind="keep-playing" action={keepPlaying}>
            {labels.keepPlaying}
          </Button>
        )}
        {!readOnly && game.over && allowRestart && (
          <Button kind="try-again" action={restart}>
            {labels.tryAgain}
          </Button>
        )}
        {children}
      </div>
    </div>
  )
})

/** Covers its `Board` after a win or a loss. Children, such as a "Submit score" button, go in it. */
export const Overlay = /* @__PURE__ */ forwardRef<HTMLDivElement, ComponentPropsWithoutRef<'div'>>(
  function Overlay(props, ref) {
    useGameContext('Overlay')
    const shown = useGame2048((state) => state.paused || state.game.over)
    return shown ? <Panel {...props} ref={ref} /> : null
  },
)
