import { getMoves, move, rewind, toGrid, type Game } from '@2048/core'
import type { Effort, MoveReview } from '@2048/core/solver'
import type { SolverClient } from './client'

/** The most moves that one question covers. */
const STRETCH = 128

/**
 * What `reviewGame` gives for the next few moves, from move `start` on. The game is replayed here
 * and only searched in the worker, which would otherwise need a second copy of the engine.
 */
export async function reviewStretch(
  client: SolverClient,
  game: Game,
  start: number,
  effort?: Effort,
): Promise<MoveReview[]> {
  let position = rewind(game, start)
  const steps = getMoves(game)
    .slice(start, start + STRETCH)
    .map((played) => {
      const grid = toGrid(position)
      position = move(position, played)
      return { grid, played, score: position.score }
    })
  const grids = steps.map(({ grid }) => grid)
  const analyses = await client.ask({ grids, fourChance: game.options.fourChance, effort })

  return analyses.map(({ moves }, offset) => {
    const { played, score } = steps[offset]!
    const top = moves[0]!
    const { value } = moves.find(({ direction }) => direction === played)!
    const loss = value < top.value ? 1 - value / top.value : 0
    return { index: start + offset, played, best: loss ? top.direction : played, loss, score }
  })
}
