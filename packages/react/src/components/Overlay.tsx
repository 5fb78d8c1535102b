import { endReason, levelOf } from '@2048/core'
import { forwardRef, useState, type ComponentPropsWithoutRef, type ReactElement } from 'react'
import { useGameContext } from '../page/context'
import { useGame2048 } from '../headless/use-game-2048'
import { useSelected } from '../headless/use-selected'
import { canKeepPlaying } from '../controller/actions'
import { canRescue } from '../controller/view'
import { headingOf, reasonOf } from '../speech/describe'
import { Swatch } from '../tile-sets/Swatch'
import { topTile } from '../tile-sets/tile-set'
import { Button, Icon } from './Button'
import { KeepPlaying } from './Controls'
import { PowerUp } from './PowerUps'

type OverlayProps = ComponentPropsWithoutRef<'div'>

const EYE = 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0m7 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0'

/** How the game stands, its score, and what the player can do next. */
function Card({ children, ...props }: OverlayProps): ReactElement {
  const { labels, faces, formatNumber, readOnly, allowRestart } = useGameContext('Overlay')
  const { game, restart } = useGame2048()
  const heading = useSelected('Overlay', (state) => headingOf(state, labels))
  const reason = useSelected('Overlay', (state) => reasonOf(state, labels))
  const canSwap = useSelected('Overlay', (state) => canRescue(state, 'swap'))
  const canRemove = useSelected('Overlay', (state) => canRescue(state, 'remove'))
  const goesOn = useSelected('Overlay', canKeepPlaying)
  const isRescue = canSwap || canRemove
  return (
    <div {...props} data-2048="card">
      <div data-2048="outcome">{heading}</div>
      {faces && !isRescue && (
        <div data-2048="top-tile">{labels.topTile(labels.tile(topTile(game)))}</div>
      )}
      {reason && <div data-2048="reason">{reason}</div>}
      {isRescue ? (
        <div data-2048="rescue">
          {canSwap && <PowerUp kind="swap" />}
          {canRemove && <PowerUp kind="remove" />}
        </div>
      ) : (
        <div data-2048="result">
          <div data-2048="label">{labels.score}</div>
          {formatNumber(game.score)}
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
  )
}

const Panel = /* @__PURE__ */ forwardRef<HTMLDivElement, OverlayProps>(function Panel(
  { children, ...props },
  ref,
) {
  const { labels } = useGameContext('Overlay')
  const game = useGame2048((state) => state.game)
  const heading = useSelected('Overlay', (state) => headingOf(state, labels))
  // In the pause after a win, Keep playing is the way back to the board.
  const canPutAside = !useSelected('Overlay', canKeepPlaying)
  const [wantsBoard, setWantsBoard] = useState(false)
  const isAside = canPutAside && wantsBoard
  const top = topTile(game)
  return (
    <div
      role="group"
      aria-label={heading}
      {...props}
      ref={ref}
      data-2048="overlay"
      data-won={game.won ? '' : undefined}
      data-over={game.over ? '' : undefined}
      data-reason={endReason(game) ?? undefined}
      data-aside={isAside ? '' : undefined}
    >
      <div data-2048="trophy" hidden={isAside} aria-hidden>
        {top > 0 && <Swatch value={top} level={levelOf(top, game.options)} />}
      </div>
      {/* Hidden and not removed, so that a host's form keeps what was typed in it. */}
      <Card hidden={isAside}>{children}</Card>
      {canPutAside && (
        <button
          type="button"
          data-2048="aside"
          aria-label={isAside ? undefined : labels.showBoard}
          title={isAside ? undefined : labels.showBoard}
          onClick={() => setWantsBoard(!isAside)}
        >
          {isAside ? labels.showResult : <Icon path={EYE} />}
        </button>
      )}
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
