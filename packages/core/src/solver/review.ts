import { Game2048Error } from '../errors'
import { applyAction } from '../game/apply-action'
import { toGrid } from '../game/board'
import { getActions, rewind } from '../game/history'
import type { Game } from '../game/types'
import { directionIndex } from '../grid/directions'
import type { Direction, Grid } from '../grid/types'
import { analyze, readSettings, solve } from './analyze'
import type { Analysis, AnalyzeOptions, MoveReview } from './types'

type Verdict = Pick<MoveReview, 'best' | 'loss'>

/** Equal values can differ by this share, as their sums are rounded in another order. */
const ROUNDING = 1e-12

/** Sets a move beside the best of its board's analysis. */
export function judge({ moves }: Analysis, played: Direction): Verdict {
  const value = moves.find(({ direction }) => direction === played)?.value
  if (value === undefined) {
    throw new Game2048Error('illegal-move', `Moving ${played} does not change this board.`)
  }
  const top = moves[0]!
  return value < top.value * (1 - ROUNDING)
    ? { best: top.direction, loss: 1 - value / top.value }
    : { best: played, loss: 0 }
}

/**
 * The `best` and `loss` that `reviewGame` gives one move, from its board alone. It throws as
 * `analyze` does, and for a move that changes nothing.
 */
export function reviewMove(
  grid: Grid,
  played: Direction,
  options?: AnalyzeOptions,
): Pick<MoveReview, 'best' | 'loss'> {
  directionIndex(played)
  return judge(analyze(grid, options), played)
}

/**
 * Each slide of a game beside the solver's choice, first to last. A move is searched only when it
 * is asked for, so a caller can show progress, or stop. An unknown effort throws at once.
 */
export function reviewGame(
  game: Game,
  options: Pick<AnalyzeOptions, 'effort'> = {},
): Iterable<MoveReview> {
  const settings = { ...game.options, effort: readSettings(options).effort }
  return {
    *[Symbol.iterator]() {
      let position = rewind(game, 0)
      for (const [index, action] of getActions(game).entries()) {
        const before = position
        position = applyAction(before, action)
        if (action.type !== 'move') continue
        const played = action.direction
        const verdict = judge(solve(toGrid(before), settings), played)
        yield { index, played, ...verdict, score: position.score }
      }
    },
  }
}
