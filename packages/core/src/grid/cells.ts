import { wholeNumber } from '../errors'
import type { Cell, Grid } from './types'

/** A grid of zeros. */
export function blankGrid(rows: number, columns: number): number[][] {
  wholeNumber('out-of-range', 'rows', rows, 1, Infinity)
  wholeNumber('out-of-range', 'columns', columns, 1, Infinity)
  return Array.from({ length: rows }, () => Array<number>(columns).fill(0))
}

/** Whether two grids have the same shape and the same cells. */
export function sameGrid(a: Grid, b: Grid): boolean {
  return (
    a.length === b.length &&
    a.every(
      (cells, row) =>
        cells.length === b[row]!.length && cells.every((cell, column) => cell === b[row]![column]),
    )
  )
}

/** The empty cells, row by row. */
export function emptyCells(grid: Grid): Cell[] {
  return grid.flatMap((cells, row) =>
    cells.flatMap((cell, column) => (cell === 0 ? [{ row, column }] : [])),
  )
}
