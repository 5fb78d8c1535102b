import { createGame, Game2048Error, type Game, type Grid } from '@2048/react/core'

/** A game that starts from a grid, unless the grid is beyond the engine: the steps take any. */
export function gameOf(startGrid: Grid, seed?: string): Game | undefined {
  try {
    return createGame({ startGrid, seed })
  } catch (error) {
    if (error instanceof Game2048Error) return undefined
    throw error
  }
}
