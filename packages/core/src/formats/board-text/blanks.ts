import { refuse, type Result } from '../../errors'
import { spellsEmpty } from './cell'
import type { Table } from './types'

/** Settles whether the empty row at `index` is part of the board, by which reading is square. */
export function settleRow(rows: Table, index: number): Result<Table> {
  const width = rows[index]!.length
  if (rows.length === width) return { ok: true, value: rows }
  if (rows.length === width + 1) return { ok: true, value: rows.filter((_, at) => at !== index) }
  const row = index + 1
  const message = `Row ${row} could be a row of empty cells or only layout. Write 0 in its cells, or remove it.`
  return refuse('ambiguous-grid', message, { row })
}

/** Settles whether a separator at the same end of every row holds an empty cell or nothing. */
export function settleEdges(rows: Table): Result<Table> {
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
