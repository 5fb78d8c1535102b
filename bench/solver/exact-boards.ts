import { rewind, toGrid, type Direction, type Grid } from '@2048/core'
import { TARGET, type ExactSolver } from './exact'
import { playWithSlips } from './slips'

const SLIP = 0.05
/** Neighbouring boards are much alike, so only one in this many is kept. */
const EVERY = 4

/** A 3x3 board, with the share of its winning chance that each legal move gives up. */
export interface ExactBoard {
  readonly grid: Grid
  readonly losses: readonly (readonly [Direction, number])[]
}

/** Boards that can still be won, from games of perfect play with slips. */
export function sampleExactBoards(exact: ExactSolver, seed: string, games: number): ExactBoard[] {
  const perfect = (grid: Grid): Direction =>
    [...exact(grid)].reduce((best, other) => (other[1] > best[1] ? other : best))[0]

  const boards: ExactBoard[] = []
  for (let number = 1; number <= games; number++) {
    const game = playWithSlips(
      { size: 3, target: TARGET, seed: `${seed}-${number}` },
      SLIP,
      perfect,
    )
    for (let index = number % EVERY; index < game.moveCount; index += EVERY) {
      const grid = toGrid(rewind(game, index))
      const chances = [...exact(grid)]
      const most = Math.max(...chances.map(([, chance]) => chance))
      if (!most) continue
      boards.push({ grid, losses: chances.map(([way, chance]) => [way, 1 - chance / most]) })
    }
  }
  return boards
}
