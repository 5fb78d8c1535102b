import { hasAllTurns, parseLink, rewind, type Game } from '@2048/core'
import { suppliedLeft } from '@2048/core/internal'
import { forwardRef, useMemo, useState, type HTMLAttributes, type ReactElement } from 'react'
import { Board } from '../components/Board'
import { Game2048 } from '../components/Game2048'
import { PANEL } from '../inline-styles'
import type { Game2048Props } from '../types'
import { useReplayLabels } from './labels'
import { Player } from './Player'

/** The props of `Board2048` that `Replay` also takes. */
type LookProps = 'theme' | 'fit' | 'locale' | 'labels' | 'tileSet' | 'renderTile' | 'tiles'

/** The props of `Replay`. Any other prop goes to the root `<div>`. */
export interface ReplayProps
  extends
    Pick<Game2048Props, LookProps | 'keyboard' | 'autoFocus'>,
    Omit<HTMLAttributes<HTMLDivElement>, 'onError' | 'autoFocus'> {
  /** A game's code, or a link that holds one. One that does not open shows its cause. */
  code?: string | null
  /** The game, in place of a `code`. With neither, the board is empty. */
  game?: Game | null
  /** How many turns have been played on the board on show, when the host owns that. */
  at?: number
  /** The same, at first, when the component owns it. Default the end of the game. */
  defaultAt?: number
  /** Called with the turn that the slider, a button, a key or playing has gone to. */
  onSeek?: (at: number) => void
}

/** Core words its causes in English. */
function Refusal({ cause }: { cause: string }): ReactElement {
  const labels = useReplayLabels()
  return (
    <div data-2048="replay-problem" role="alert" style={{ ...PANEL, overflowWrap: 'anywhere' }}>
      <strong style={{ display: 'block' }}>{labels.replayFailed}</strong>{' '}
      <span lang="en" dir="ltr">
        {cause}
      </span>
    </div>
  )
}

/** A game that can be gone through, or else why not. With nothing to open, it has neither. */
function open(given?: Game | null, code?: string | null): { game?: Game; cause?: string } {
  if (given) {
    // Until a contest's round is over, its page has no seed from which to deal the earlier turns.
    if (suppliedLeft(given) === undefined) return { game: given }
    return { cause: "A contest's round can be replayed only when it is over for everyone." }
  }
  if (typeof code !== 'string') return {}
  const read = parseLink(code)
  return read.ok ? { game: read.value } : { cause: read.error.message }
}

/** The game at the nearest turn that it has. A turn from an address is `NaN` if it is missing. */
function atTurn(game: Game, turn: number): Game {
  return turn < game.moveCount ? rewind(game, Math.max(0, Math.round(turn))) : game
}

/** The turn that the viewer chose. It holds while the game grows, and is forgotten for another game. */
function useChosenTurn(game?: Game): [number | undefined, (at: number) => void] {
  const [chosen, setChosen] = useState<{ game?: Game; at?: number }>({ game })
  if (chosen.game !== game) {
    const goesOn = game && chosen.game && hasAllTurns(game, chosen.game)
    setChosen({ game, at: goesOn ? chosen.at : undefined })
  }
  return [chosen.at, (at) => setChosen({ game, at })]
}

/** Shows a game move by move. Children go below its buttons, inside the game as it then stands. */
export const Replay = /* @__PURE__ */ forwardRef<HTMLDivElement, ReplayProps>(function Replay(
  { code, game: given, at, defaultAt, onSeek, children, ...props },
  ref,
) {
  const { game, cause } = useMemo(() => open(given, code), [given, code])
  const [chosen, choose] = useChosenTurn(game)
  const turn = at ?? chosen ?? defaultAt ?? Infinity
  const shown = useMemo(() => game && atTurn(game, turn), [game, turn])

  function goTo(to: number): void {
    choose(to)
    onSeek?.(to)
  }

  return (
    <Game2048 {...props} ref={ref} game={shown ?? null} readOnly>
      {game && shown ? (
        <Player game={game} shown={shown} goTo={goTo}>
          {children}
        </Player>
      ) : cause ? (
        <Refusal cause={cause} />
      ) : (
        <Board />
      )}
    </Game2048>
  )
})
