import type { Fault } from '../../errors'
import type { Grid } from '../../grid/types'
import type { Body } from './body'
import type { Table } from './types'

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

/** A printout often shows a board before a move and after it, which must not become one. */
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
