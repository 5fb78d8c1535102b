import { applyAction } from '../game/apply-action'
import { toGrid } from '../game/board'
import { getActions, rewind } from '../game/history'
import type { Game } from '../game/types'
import { readOptions } from './options'
import { judge } from './review-move'
import { solve } from './solver'
import type { AnalyzeOptions, MoveReview } from './types'

/**
 * Each slide of a game beside the solver's choice, first to last. A move is searched only when it
 * is asked for, so a caller can show progress, or stop. An unknown effort throws at once.
 */
export function reviewGame(
  game: Game,
  options: Pick<AnalyzeOptions, 'effort'> = {},
): Iterable<MoveReview> {
  const settings = { ...readOptions(options), fourChance: game.options.fourChance }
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
