import { toGrid } from '../game/board'
import { getMoves, rewind } from '../game/history'
import { move } from '../game/move'
import type { Game } from '../game/types'
import { readOptions } from './options'
import { solve } from './solver'
import type { AnalyzeOptions, MoveReview } from './types'

/**
 * Each move of a game beside the solver's choice, first to last. A move is searched only when it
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
      for (const played of getMoves(game)) {
        const index = position.moveCount
        const { moves } = solve(toGrid(position), settings)
        const top = moves[0]!
        const { value } = moves.find(({ direction }) => direction === played)!
        const loss = value < top.value ? 1 - value / top.value : 0
        position = move(position, played)
        yield { index, played, best: loss ? top.direction : played, loss, score: position.score }
      }
    },
  }
}
