import { refuse, show, type Fault, type Result } from '../../errors'
import type { Grid } from '../../grid/types'
import { validateGrid } from '../../grid/validate'
import { CLASSIC, isTile } from '../../merge-rules'
import type { Table } from './types'

const EMPTY = /^([-._·–—]?|null|none)$/i
const NUMBER = /^-?\d+(\.\d*)?(e[+-]?\d+)?$/i
const THOUSANDS = /^[1-9]\d{0,2}([,. '’]\d{3})+$/

export function unquote(cell: string): string {
  return cell.replace(/^["'“‘](.*)["'”’]$/, '$1').trim()
}

/** The number that a cell spells, tile or not. */
export function readCell(cell: string): number | undefined {
  if (EMPTY.test(cell)) return 0
  // `1.024` is a tile only if the point marks thousands, and `2.000` only if it is a decimal point.
  // So each has one reading.
  const grouped = THOUSANDS.test(cell) && Number(cell.replace(/\D/g, ''))
  if (isTile(grouped, CLASSIC)) return grouped
  return NUMBER.test(cell) ? Number(cell) : undefined
}

/**
 * Whether any empty cell is written out, as `0` or `.` is. In such a board, a blank is less likely
 * to be an empty cell.
 */
export function spellsEmpty(cells: readonly string[]): boolean {
  return cells.some((cell) => cell !== '' && readCell(cell) === 0)
}

type Cells = NonNullable<Fault['cells']>

/**
 * The index of the first row that has the commonest length. Rows with text in them are not counted.
 */
function findModel(cells: Cells): number {
  const counts = new Map<number, number>()
  for (const row of cells) {
    const say = row.every((cell) => typeof cell === 'number') ? 1 : 0
    counts.set(row.length, (counts.get(row.length) ?? 0) + say)
  }
  const [width] = [...counts].reduce((most, entry) => (entry[1] > most[1] ? entry : most))
  return cells.findIndex(({ length }) => length === width)
}

/**
 * The fault for the first cell that is not a number. Such a cell is often the reason why its row is
 * too short or too long.
 */
export function findText(cells: Cells, hint: string): Fault | undefined {
  for (const [index, values] of cells.entries()) {
    // A lone word between two rows is a remark, and no cell.
    if (values.length === 1 && index > 0 && cells[index + 1] && cells[0]!.length > 1) continue
    const [row, column] = [index + 1, values.findIndex((cell) => typeof cell === 'string') + 1]
    if (!column) continue
    const message = `Row ${row}, column ${column}: ${show(values[column - 1])} is not a number.${hint}`
    return { code: 'invalid-cell', message, row, column }
  }
}

/**
 * Like `validateGrid`, but when the rows are uneven it names the row that differs from most, even
 * if that is the first.
 */
export function checkCells(cells: Cells): Result<Grid> {
  const model = findModel(cells)
  const width = cells[model]!.length
  const row = cells.findIndex(({ length }) => length !== width) + 1
  if (!row) return validateGrid(cells)
  const { length } = cells[row - 1]!
  const message = `Row ${row} has ${length} cell${length > 1 ? 's' : ''} and row ${model + 1} has ${width}.`
  return refuse('ragged-grid', message, { row })
}

/** The first row, from 1, whose number is out of step, or 0. */
export function findMisnumbered(rows: Table, column: number): number {
  const first = rows[0]?.[column] === '0' ? 0 : 1
  return rows.findIndex((cells, index) => readCell(cells[column] ?? '') !== first + index) + 1
}
