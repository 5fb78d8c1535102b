import { refuse, type Result } from '../../errors'
import { spellsEmpty } from './cell'
import type { Table } from './types'

function refuseRow(row: number): Result<never> {
  const message = `Row ${row} could be a row of empty cells or only layout. Write 0 in its cells, or remove it.`
  return refuse('ambiguous-grid', message, { row })
}

/** Settles whether the empty row at `index` is part of the board, by which reading is square. */
function settleRow(rows: Table, index: number): Result<Table> {
  const width = rows[index]!.length
  if (rows.length === width) return { ok: true, value: rows }
  if (rows.length === width + 1) return { ok: true, value: rows.filter((_, at) => at !== index) }
  return refuseRow(index + 1)
}

/** A spreadsheet also exports the cleared rows below a board, as bare separators. */
function hasSpareRows(rows: Table): boolean {
  const side = rows[0]!.length
  const [square, rest] = [rows.slice(0, side).flat(), rows.slice(side).flat()]
  // Below 3x3, a square is too easily chance.
  const isWhole = side > 2 && !square.includes('') && spellsEmpty(square)
  return isWhole && rest.length > 0 && !rest.some(Boolean)
}

/** Settles whether a separator at the same end of every row holds an empty cell or nothing. */
function settleEdges(rows: Table): Result<Table> {
  const width = rows[0]!.length
  const asWritten: Result<Table> = { ok: true, value: rows }
  if (rows.some((cells) => cells.length !== width)) return asWritten

  const isUsed = rows[0]!.map((_, column) => rows.some((cells) => cells[column]))
  const [start, end] = [isUsed.indexOf(true), isUsed.lastIndexOf(true) + 1]
  const trimmed = rows.map((cells) => cells.slice(start, end))
  const cells = trimmed.flat()
  if (start < 0 || end - start === width || cells.includes('')) return asWritten

  const isSquare = rows.length > 1 && rows.length === end - start
  if (isSquare && spellsEmpty(cells)) return { ok: true, value: trimmed }
  // Programs print a separator after each cell, and hardly ever before it.
  const couldBeSpare = isSquare || (end < width && rows.length > 1 && rows.length !== width)
  if (!couldBeSpare && !spellsEmpty(cells)) return asWritten
  const column = start ? 1 : end + 1
  const message = `Column ${column} is blank in every row, and could be empty cells or a spare separator. Write 0 in its cells, or remove it.`
  return refuse('ambiguous-grid', message, { row: 1, column })
}

/**
 * The rows of a table that has no header, without the blanks that are only layout. `doubtful` is
 * the index of a row that may be layout, or -1.
 */
export function settleBlanks(rows: Table, doubtful: number, isDrawn: boolean): Result<Table> {
  const settled: Result<Table> =
    doubtful < 0 ? { ok: true, value: rows } : settleRow(rows, doubtful)
  if (!settled.ok || isDrawn) return settled
  return hasSpareRows(settled.value) ? refuseRow(rows[0]!.length + 1) : settleEdges(settled.value)
}
