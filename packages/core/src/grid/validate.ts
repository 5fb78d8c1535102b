import { refuse, show, type Result } from '../errors'
import type { Grid } from './types'

/** Whether a value is a power of two from 2 to 2^40. */
export function isTileValue(value: unknown): value is number {
  if (typeof value !== 'number') return false
  return value >= 2 && value <= 2 ** 40 && 2 ** Math.round(Math.log2(value)) === value
}

/**
 * Checks that a value is a grid: rows of equal length, each cell 0 or a power of two from 2 to
 * 2^40. The result holds a copy, or an error that names the row or cell.
 */
export function validateGrid(value: unknown): Result<Grid> {
  if (!Array.isArray(value) || !value.length) {
    return refuse('invalid-grid', 'A grid must be an array of one or more rows.')
  }
  const grid: number[][] = []
  for (const cells of value as unknown[]) {
    const row = grid.length + 1
    if (!Array.isArray(cells) || !cells.length) {
      return refuse('invalid-grid', `Row ${row} must be an array of one or more cells.`, { row })
    }
    const { length } = cells
    const width = (grid[0] ?? cells).length
    if (length !== width) {
      const message = `Row ${row} has ${length} cell${length > 1 ? 's' : ''} and row 1 has ${width}.`
      return refuse('ragged-grid', message, { row })
    }
    const column = cells.findIndex((cell) => cell !== 0 && !isTileValue(cell)) + 1
    if (column) {
      const message = `Row ${row}, column ${column}: ${show(cells[column - 1])} is not a power of two from 2 to 2^40, or 0 for empty.`
      return refuse('invalid-cell', message, { row, column })
    }
    grid.push(cells.map((cell: number) => cell + 0))
  }
  return { ok: true, value: grid }
}
