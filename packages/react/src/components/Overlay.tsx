import { endReason } from '@2048/core'
import { forwardRef, type ComponentPropsWithoutRef } from 'react'
import { useGameContext } from '../page/context'
import { useGame2048 } from '../headless/use-game-2048'
import { useSelected } from '../headless/use-selected'
import { canKeepPlaying } from '../controller/actions'
import { canRescue } from '../controller/view'
import { outcomeOf, reasonOf } from '../speech/describe'
import { topTile } from '../tile-sets/tile-set'
import { Button } from './Button'
import { KeepPlaying } from './Controls'
import { PowerUp } from './PowerUps'

type OverlayProps = ComponentPropsWithoutRef<'div'>

const Panel = /* @__PURE__ */ forwardRef<HTMLDivElement, OverlayProps>(function Panel(
  { children, ...props },
  ref,
) {
  const { labels, faces, readOnly, allowRestart } = useGameContext('Overlay')
  const { game, paused, restart } = useGame2048()
  const reason = useSelected('Overlay', (state) => reasonOf(state, labels))
  const canSwap = useSelected('Overlay', (state) => canRescue(state, 'swap'))
  const canRemove = useSelected('Overlay', (state) => canRescue(state, 'remove'))
  const goesOn = useSelected('Overlay', canKeepPlaying)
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
      data-reason={endReason(game) ?? undefined}
    >
      <div data-2048="card">
        <div data-2048="outcome">{outcome}</div>
        {faces && <div data-2048="top-tile">{labels.topTile(labels.tile(topTile(game)))}</div>}
        {reason && <div data-2048="reason">{reason}</div>}
        {(canSwap || canRemove) && (
          <div data-2048="rescue">
            {canSwap && <PowerUp kind="swap" />}
            {canRemove && <PowerUp kind="remove" />}
          </div>
        )}
        {!readOnly && goesOn && <KeepPlaying />}
        {!readOnly && !goesOn && allowRestart && (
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
    const shown = useSelected(
      'Overlay',
      ({ session, picking }) => (session.paused || session.game.over) && !picking,
    )
    return shown ? <Panel {...props} ref={ref} /> : null
  },
)
