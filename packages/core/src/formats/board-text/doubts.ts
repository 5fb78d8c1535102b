import type { Fault } from '../../errors'
import type { Grid } from '../../grid/types'
import type { Body } from './body'
import { spellsEmpty } from './cells'
import type { Reading, Table } from './types'

/** The smallest rectangle that holds every filled cell. `bottom` and `right` are just past it. */
interface Box {
  readonly top: number
  readonly bottom: number
  readonly left: number
  readonly right: number
}

function doubtRow(row: number): Fault {
  const message = `Row ${row} could be a row of empty cells or only layout. Write 0 in its cells, or remove it.`
  return { code: 'ambiguous-grid', message, row }
}

function doubtColumn(column: number): Fault {
  const message = `Column ${column} is blank in every row, and could be empty cells or a spare separator. Write 0 in its cells, or remove it.`
  return { code: 'ambiguous-grid', message, row: 1, column }
}

/** Settles whether the empty row at `index` is part of the board, by which reading is square. */
export function settleRow(table: Table, index: number): Reading {
  const width = table[index]!.length
  if (table.length === width) return { table }
  if (table.length === width + 1) return { table: table.filter((_, at) => at !== index) }
  return { table, doubt: doubtRow(index + 1) }
}

/**
 * A row of dashes between a header and a square board may only underline the header, or give its
 * units. It is in doubt if the board writes its other empty cells in another way.
 */
export function doubtUnderline([top, ...rest]: Table): Fault | undefined {
  const isDashed = /^-+$/.test(top!.join('')) && !rest.flat().includes('-')
  return isDashed && rest.length === top!.length && spellsEmpty(rest.flat())
    ? doubtRow(1)
    : undefined
}

/** A dash before each row of a board that has no other dash may be the bullet of a list. */
export function doubtBullets(table: Table): Fault | undefined {
  const rest = table.flatMap((cells) => cells.slice(1))
  const isListed = table.length > 1 && table.every(([first]) => first === '-')
  if (!isListed || rest.includes('-') || !spellsEmpty(rest)) return undefined
  const message =
    'Column 1 could be empty cells or the dashes of a list. Write 0 in its cells, or remove it.'
  return { code: 'ambiguous-grid', message, row: 1, column: 1 }
}

function filledBox(table: Table, hasHeader: boolean): Box {
  const rows = table.map((cells) => cells.some(Boolean))
  const columns = table[0]!.map((_, at) => hasHeader || table.some((cells) => cells[at]))
  return {
    top: rows.indexOf(true),
    bottom: rows.lastIndexOf(true) + 1,
    left: columns.indexOf(true),
    right: columns.lastIndexOf(true) + 1,
  }
}

/** Whether the blank edges of a board that leaves its empty cells blank may well be layout. */
function mayBeLayout(table: Table, box: Box, inside: string[]): boolean {
  const [height, width] = [table.length, table[0]!.length]
  const [rows, columns] = [box.bottom - box.top, box.right - box.left]
  // A real game often has a full 3x3 block in a corner, but hardly ever a full 4x4 one.
  if (height === width) return rows === columns && rows > 3 && !inside.includes('')
  if (Math.min(height, width) === 1) return false
  const hidesSquare = Math.max(rows, columns) <= Math.min(height, width)
  // Programs print a separator after each cell, and spreadsheets export cleared rows below.
  const endsBlank = box.bottom < height || box.right < width
  return hidesSquare || (endsBlank && !spellsEmpty(inside))
}

/**
 * The fault for one blank edge. It prefers an edge that makes the board too long to be square, and
 * then a last edge to a first.
 */
function doubtEdge(table: Table, { top, bottom, left, right }: Box): Fault {
  const [height, width] = [table.length, table[0]!.length]
  const row = bottom < height ? Math.min(Math.max(bottom, width) + 1, height) : top && 1
  const column = right < width ? Math.min(Math.max(right, height) + 1, width) : left && 1
  return row && (!column || height >= width) ? doubtRow(row) : doubtColumn(column)
}

/**
 * Settles whether the blank rows and columns around a board hold empty cells or nothing. A header
 * has settled the columns already.
 */
export function settleEdges(table: Table, hasHeader: boolean): Reading {
  const width = table[0]!.length
  if (table.some((cells) => cells.length !== width)) return { table }
  const box = filledBox(table, hasHeader)
  const trimmed = table.slice(box.top, box.bottom).map((cells) => cells.slice(box.left, box.right))
  const inside = trimmed.flat()
  if (box.top < 0 || inside.length === table.length * width) return { table }

  const writesZeros = spellsEmpty(inside) && !inside.includes('')
  const isSquare = trimmed.length > 1 && trimmed.length === trimmed[0]!.length
  if (writesZeros && isSquare && trimmed.length === table.length) return { table: trimmed }
  const isDoubtful = writesZeros || mayBeLayout(table, box, inside)
  return isDoubtful ? { table, doubt: doubtEdge(table, box) } : { table }
}

/** Programs often keep a square board as one flat list. Four cells are more often one row. */
export function doubtList(table: Table, { rows, separator }: Body): Fault | undefined {
  const count = table.flat().length
  const side = Math.sqrt(count)
  if (side < 3 || !Number.isInteger(side)) return undefined
  const { kind } = rows[0]!
  // Bare numbers between spaces are how `formatGrid` writes one row.
  const isOneRow = table.length === 1 && (kind === 'list' || (!kind && separator !== ' '))
  const isOneColumn = table.length === count && kind === 'list'
  if (!isOneRow && !isOneColumn) return undefined
  const message = `These ${count} cells could be a ${side}x${side} board or one ${isOneRow ? 'row' : 'column'}. Give each row its own brackets: [[0, 2], [4, 8]] is a square, and ${isOneRow ? '[[0, 2, 4, 8]] a row' : '[[0], [2], [4], [8]] a column'}.`
  return { code: 'ambiguous-grid', message }
}

/** An empty line, or the end of an array of arrays. */
const BREAK = /\n *\n|(?<=[\]}])\s*[\]}];? *\n/g

/**
 * A printout often shows a board before a move and after it. The two must not be read as one tall
 * board.
 */
export function doubtStack(
  grid: Grid,
  text: string,
  read: (text: string) => Table | undefined,
): Fault | undefined {
  const side = grid[0]!.length
  if (side < 3 || grid.length === side || grid.length % side) return undefined
  const parts = text.replace(BREAK, '$&\0').split('\0')
  const count = parts.filter((part) => read(part)?.length === side).length
  if (count * side !== grid.length) return undefined
  const message = `Row ${side + 1} could start another board. Keep one board, or write all ${grid.length} rows as one block.`
  return { code: 'ambiguous-grid', message, row: side + 1 }
}
