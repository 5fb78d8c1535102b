import { checkOption, Game2048Error, isRecord, wholeNumber } from '../errors'
import type { Cell, Grid } from '../grid/types'

/**
 * Checks the `walls` option against a board, and the tiles of its `grid` if it has one. Returns
 * the walls in row order without repeats, or `undefined` if there are none.
 */
export function readWalls(
  given: readonly Cell[] | undefined,
  rows: number,
  columns: number,
  grid?: Grid,
): Cell[] | undefined {
  if (given === undefined) return undefined
  checkOption(Array.isArray(given), 'walls', 'an array of { row, column }', given)
  const byCell = new Map<number, Cell>()
  for (const [index, wall] of given.entries()) {
    const name = `walls[${index}]`
    checkOption(isRecord(wall), name, '{ row, column }', wall)
    const row = wholeNumber('invalid-option', `${name}.row`, wall.row, 0, rows - 1)
    const column = wholeNumber('invalid-option', `${name}.column`, wall.column, 0, columns - 1)
    const tile = grid?.[row]![column]
    if (tile) {
      const message = `${name} must be on an empty cell, but { row: ${row}, column: ${column} } holds a ${tile}.`
      throw new Game2048Error('invalid-option', message)
    }
    byCell.set(row * columns + column, { row, column })
  }
  if (!byCell.size) return undefined
  const open = rows * columns - byCell.size
  checkOption(open > 1, 'The number of cells that walls leave open', 'at least 2', open)
  return [...byCell.values()].sort((a, b) => a.row - b.row || a.column - b.column)
}
