import { refuse, show, type Result } from '../../errors'
import { readCell } from './cell'
import type { Table } from './types'

const ID = /^(id|row|index)$/i

function isName(cell: string): boolean {
  return cell === '' || (/^\p{L}/u.test(cell) && readCell(cell) === undefined)
}

function isSeries(name: string): boolean {
  return /\d$/.test(name)
}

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

/** The first row, from 1, whose number is out of step, or 0. */
function findMisnumbered(rows: Table, column: number): number {
  const first = rows.length > 1 && rows[0]![column] === '0' ? 0 : 1
  return rows.findIndex((cells, index) => readCell(cells[column] ?? '') !== first + index) + 1
}

/** The columns that hold the board: not the row numbers, a spare separator or remarks. */
function boardColumns(names: string[], rows: Table, id: number): number[] {
  const hasSeries = names.some(isSeries)
  return [...names.keys()].filter((column) => {
    const name = names[column]!
    if (column === id) return false
    if (!name) return rows.some((cells) => cells[column])
    return !hasSeries || isSeries(name) || rows.some((cells) => readCell(cells[column]!))
  })
}

function checkRows(rows: Table, width: number, id: number): Result<never> | undefined {
  let row = rows.findIndex((cells) => cells.length !== width) + 1
  if (row) {
    const message = `Row ${row} has ${rows[row - 1]!.length} fields and the header has ${width}.`
    return refuse('ragged-grid', message, { row })
  }
  row = id < 0 ? 0 : findMisnumbered(rows, id)
  if (!row) return undefined
  const message = `Row ${row} is numbered ${show(rows[row - 1]![id])}: a row is missing, extra or out of order.`
  return refuse('invalid-grid', message, { row })
}

/** The board under a header, without its row numbers. `undefined` if `header` is no header. */
export function applyHeader(header: string[], all: Table): Result<Table> | undefined {
  const filled = all.filter((cells) => cells.some(Boolean))
  // 1 is never a tile, so a column that counts the rows cannot be part of the board.
  const isCounted = filled.length > 0 && !findMisnumbered(filled, 0)
  // R and pandas print no name above the row numbers.
  const names = isCounted && header.length === filled[0]!.length - 1 ? ['', ...header] : header
  const named = names.findIndex((name) => ID.test(name))
  const id = named < 0 && isCounted ? 0 : named
  // Where rows are numbered, even an empty one has its number.
  const rows = id < 0 ? all : filled
  const even = rows.filter((cells) => cells.length === names.length)
  if (!names.every(isName) || !even.length) return undefined

  const columns = boardColumns(names, even, id)
  if (!columns.length) return undefined
  const places = placesOf(columns.map((column) => names[column]!))
  // With no row numbers, letters that would complete a square may be a row of typos.
  const couldBeRow = rows.length + 1 === columns.length && names[0]!.length === 1
  if (id < 0 && (!places || couldBeRow)) return undefined

  const fault = checkRows(rows, names.length, id)
  if (fault) return fault
  const odd = columns.findIndex((column) => !isSeries(names[column]!))
  if (odd >= 0 && names.some(isSeries)) {
    const message = `Column ${odd + 1} is headed ${show(names[columns[odd]!])}, so it may not be part of the board. Rename it, or remove it.`
    return refuse('ambiguous-grid', message, { column: odd + 1 })
  }
  const ordered = places ? columns.map((_, index) => columns[places.indexOf(index + 1)]) : columns
  const column = ordered.findIndex((source) => source === undefined) + 1
  if (column) {
    return refuse('invalid-grid', `The header's numbering leaves out column ${column}.`, { column })
  }
  return { ok: true, value: rows.map((cells) => ordered.map((source) => cells[source!]!)) }
}
