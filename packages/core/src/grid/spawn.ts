import { badValue, Game2048Error, wholeNumber } from '../errors'
import { emptyCells } from './cells'
import type { Grid } from './types'
import { isTileValue } from './validate'

/** Puts `value` on the offset-th empty cell, counted from 0 row by row. A bad offset throws. */
export function addTile(grid: Grid, offset: number, value: number): Grid {
  const empty = emptyCells(grid)
  if (!empty.length) {
    throw new Game2048Error('out-of-range', `offset ${offset} names no cell: the grid is full.`)
  }
  if (!isTileValue(value)) {
    throw badValue('invalid-cell', 'value', 'a power of two from 2 to 2^40', value)
  }
  const place = empty[wholeNumber('out-of-range', 'offset', offset, 0, empty.length - 1)]!
  return grid.map((cells, row) =>
    cells.map((cell, column) => (row === place.row && column === place.column ? value : cell)),
  )
}

/**
 * Puts a 2 or a 4 on a random empty cell. `random` is drawn twice: for the cell, then for the
 * value, which is 4 when the draw is below `fourChance`. A full grid comes back as it is.
 */
export function addRandomTile(
  grid: Grid,
  random: () => number = Math.random,
  fourChance: number = 0.1,
): Grid {
  const { length } = emptyCells(grid)
  if (!length) return grid
  const offset = Math.floor(random() * length)
  return addTile(grid, offset, random() < fourChance ? 4 : 2)
}
