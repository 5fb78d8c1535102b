import { draw, seedRandom } from '../../../packages/core/src/game/random'
import { DIRECTIONS } from '../../../packages/core/src/grid/directions'
import type { ExactBoard } from '../exact-boards'
import { createPlayer } from './player'
import type { Trial } from './tune'

const DEPTH = 6
const BOARDS = 500
/** About as many moves as it takes to make a 512. */
const GAME_LENGTH = 230

/**
 * Scores 3x3 weights by their moves on boards whose exact answers are known, as the share of the
 * winning chance that would be left after a whole game of such moves.
 */
export function createExactTrial(boards: readonly ExactBoard[]): Trial {
  const player = createPlayer(3, DEPTH)
  return (weights, seed) => {
    player.use(weights)
    const random = seedRandom(seed)
    let lost = 0
    for (let count = 0; count < BOARDS; count++) {
      const { grid, losses } = boards[Math.floor(draw(random) * boards.length)]!
      const values = player.values(Uint8Array.from(grid.flat(), (cell) => cell && Math.log2(cell)))
      const chosen = DIRECTIONS[values.indexOf(Math.max(...values))]
      lost += losses.find(([direction]) => direction === chosen)![1]
    }
    return (1 - lost / BOARDS) ** GAME_LENGTH
  }
}
