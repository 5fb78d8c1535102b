import { move, rewind, toGrid, type Direction, type Game } from '@2048/core'
import type { Effort, MoveReview } from '@2048/core/solver'
import type { SolverClient } from './client'

/** A game to review. Its moves are listed once, since that takes time in proportion to them. */
export interface Subject {
  game: Game
  directions: readonly Direction[]
  effort?: Effort
}

/** The most moves that one question covers. */
const STRETCH = 128

/**
 * What `reviewGame` gives for the next few moves, from move `start` on. The game is replayed here
 * and only searched in the worker, which would otherwise need a second copy of the engine.
 */
export async function reviewStretch(
  client: SolverClient,
  { game, directions, effort }: Subject,
  start: number,
): Promise<MoveReview[]> {
  let position = rewind(game, start)
  const steps = directions.slice(start, start + STRETCH).map((played) => {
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
