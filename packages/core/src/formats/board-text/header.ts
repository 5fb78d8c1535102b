import { refuse, show, type Result } from '../../errors'
import { readCell } from './cell'
import type { Table } from './types'

const ID = /^(id|row|index)$/i

/** The place, from 1, that each name gives its column: `V1 V2` or `A B`. */
function placesOf(names: string[]): number[] | undefined {
  if (names.every((name) => /^[a-z]$/i.test(name))) {
    const places = names.map((name) => parseInt(name, 36) - 9)
    return places.every((place, index) => place === index + 1) ? places : undefined
  }
  const parts = names.map((name) => /^(\D+)(\d+)$/.exec(name.toLowerCase()))
  if (!parts.every((part) => part && part[1] === parts[0]![1])) return undefined
  const numbers = parts.map((part) => Number(part![2]))
  return numbers.includes(0) ? numbers.map((number) => number + 1) : numbers
}

/** The first row, from 0, whose number is out of step, or -1. */
function findMisnumbered(rows: Table, column: number): number {
  const first = rows.length > 1 && rows[0]![column] === '0' ? 0 : 1
  return rows.findIndex((cells, index) => readCell(cells[column] ?? '') !== first + index)
}

/** The board under a header, without its row numbers. `undefined` if `header` is no header. */
export function applyHeader(header: string[], rows: Table): Result<Table> | undefined {
  // 1 is never a tile, so a column that counts the rows cannot be part of the board.
  const isCounted = findMisnumbered(rows, 0) < 0
  // R and pandas print no name above the row numbers.
  const names = isCounted && header.length === rows[0]!.length - 1 ? ['', ...header] : header
  const isName = (name: string): boolean =>
    name === '' || (/^\p{L}/u.test(name) && readCell(name) === undefined)
  if (!names.every(isName)) return undefined

  const named = names.findIndex((name) => ID.test(name))
  const id = named < 0 && isCounted ? 0 : named
  const isSpare = (column: number): boolean =>
    !names[column] && rows.every((cells) => !cells[column])
  if (!rows.some((cells) => cells.length === names.length)) return undefined
  const columns = [...names.keys()].filter((column) => column !== id && !isSpare(column))
  const places = columns.length ? placesOf(columns.map((column) => names[column]!)) : undefined
  // With no row numbers, names that would complete a square may be a row of typos.
  const couldBeRow = rows.length + 1 === columns.length && names[0]!.length === 1
  if (!columns.length || (id < 0 && (!places || couldBeRow))) return undefined

  const uneven = rows.findIndex((cells) => cells.length !== names.length)
  if (uneven >= 0) {
    const message = `Row ${uneven + 1} has ${rows[uneven]!.length} fields and the header has ${names.length}.`
    return refuse('ragged-grid', message, { row: uneven + 1 })
  }
  const row = id < 0 ? 0 : findMisnumbered(rows, id) + 1
  if (row) {
    const message = `Row ${row} is numbered ${show(rows[row - 1]![id])}: a row is missing, extra or out of order.`
    return refuse('invalid-grid', message, { row })
  }
  const ordered = columns.map((column, index) =>
    places ? columns[places.indexOf(index + 1)] : column,
  )
  const column = ordered.indexOf(undefined) + 1
  if (column) {
    return refuse('invalid-grid', `The header's numbering leaves out column ${column}.`, { column })
  }
  return { ok: true, value: rows.map((cells) => ordered.map((column) => cells[column!]!)) }
}
