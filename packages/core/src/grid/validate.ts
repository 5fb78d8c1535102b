import { refuse, show, type Result } from '../errors'
import { CLASSIC, describeTiles, isTile, type MergeRule } from '../merge-rules'
import type { Grid } from './types'

/**
 * Checks that a value is a grid: rows of equal length, each cell 0 or a power of two from 2 to
 * 2^40. The result holds a copy, or an error that names the row or cell.
 */
export function validateGrid(value: unknown): Result<Grid> {
  return checkGrid(value, CLASSIC)
}

/** `validateGrid` for the tiles of any rule. */
export function checkGrid(value: unknown, rule: MergeRule): Result<Grid> {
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
    const column = cells.findIndex((cell) => cell !== 0 && !isTile(cell, rule)) + 1
    if (column) {
      const message = `Row ${row}, column ${column}: ${show(cells[column - 1])} is not ${describeTiles(rule)}, or 0 for empty.`
      return refuse('invalid-cell', message, { row, column })
    }
    grid.push(cells.map((cell: number) => cell + 0))
  }
  return { ok: true, value: grid }
}
