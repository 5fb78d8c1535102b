import { show, type Fault } from '../../errors'
import { CLASSIC, isTile } from '../../merge-rules'
import { census, isRow } from './captions'
import { findMisnumbered, readCell } from './cells'
import type { Line, Reading, Table } from './types'

const ID = /^(id|row|index|unnamed: 0)$/i

/** The board under a header. */
export interface Headed extends Reading {
  /** Whether its rows are numbered, so that no blank row is in doubt. */
  readonly isNumbered: boolean
  /**
   * Whether its columns are named, so that no blank column is in doubt. A title that is padded with
   * separators names none.
   */
  readonly isNamed: boolean
}

function isName(cell: string): boolean {
  return cell === '' || (/^\p{L}/u.test(cell) && readCell(cell) === undefined)
}

function isSeries(name: string): boolean {
  return /\d$/.test(name) && !ID.test(name)
}

/** The place, from 1, that each name gives its column: `V1 V2` or `A B`. */
function placesOf(names: string[]): number[] | undefined {
  if (names.every((name) => /^[a-z]$/i.test(name))) {
    const places = names.map((name) => parseInt(name, 36) - 9)
    const isWhole = places.length <= 26 && places.every((_, index) => places.includes(index + 1))
    return isWhole ? places : undefined
  }
  const parts = names.map((name) => /^(\D+)(\d+)$/.exec(name.toLowerCase()))
  if (!parts.every((part) => part && part[1] === parts[0]![1])) return undefined
  const numbers = parts.map((part) => Number(part![2]))
  return numbers.includes(0) ? numbers.map((number) => number + 1) : numbers
}

/** Whether cells name columns as a series, which no title does. */
export function namesColumns(cells: string[]): boolean {
  const names = cells.filter((cell) => cell && !ID.test(cell))
  return names.length > 1 && names.every(isName) && !!placesOf(names)
}

/** Whether numbers that count up, as `0 1 2` does, are at most one typo away from being cells. */
function couldBeCells(numbers: string[]): boolean {
  return numbers.map(Number).filter((number) => number && !isTile(number, CLASSIC)).length < 2
}

/** Whether the first column numbers the rows. Such a column holds a 1, which is never a tile. */
function countsRows(header: string[], rows: Table): boolean {
  const numbers = rows.map((cells) => cells[0]!)
  if (!rows.length || numbers.join() === '0' || findMisnumbered(rows, 0)) return false
  const [name = '', ...others] = header
  if (!couldBeCells(numbers) || header.length !== rows[0]!.length || !name || ID.test(name)) {
    return true
  }
  // If the first column is headed by a title, or by a name of the same series as the others, its 1
  // is more likely a typo.
  return others.some(Boolean) && !namesColumns(header)
}

/** The header with a name, if only a blank one, for each field of the rows. */
function alignHeader(header: string[], rows: Table, isCounted: boolean): string[] {
  if (header.length !== rows[0]!.length - 1) return header
  // R and pandas print no name above the row numbers.
  if (isCounted) return ['', ...header]
  const endsSpare = namesColumns(header) && rows.every((cells) => !cells[header.length])
  return endsSpare ? [...header, ''] : header
}

/** The column that numbers the rows, or -1. */
function findId(names: string[], rows: Table, isCounted: boolean): number {
  const named = names.findIndex((name) => ID.test(name))
  if (named >= 0) return named
  const isCorner = names[0] === '' && namesColumns(names) && rows.every((cells) => cells[0])
  return isCounted || isCorner ? 0 : -1
}

/** The columns that hold the board: not the row numbers, a spare separator or remarks. */
function boardColumns(names: string[], rows: Table, id: number): number[] {
  const others = names.filter((_, column) => column !== id)
  const letters = others.filter((name) => name.length === 1)
  const isLettered = letters.length > 1 && !!placesOf(letters)
  const isOfBoard = (name: string): boolean => (isLettered ? name.length === 1 : isSeries(name))
  const hasSeries = others.some(isOfBoard)
  return [...names.keys()].filter((column) => {
    const name = names[column]!
    if (column === id) return false
    if (!name) return !others.some(Boolean) || rows.some((cells) => cells[column])
    return !hasSeries || isOfBoard(name) || rows.some((cells) => readCell(cells[column]!))
  })
}

function checkRows(rows: Table, width: number, id: number): Fault | undefined {
  let row = rows.findIndex((cells) => cells.length !== width) + 1
  if (row) {
    const message = `Row ${row} has ${rows[row - 1]!.length} fields and the header has ${width}.`
    return { code: 'ragged-grid', message, row }
  }
  row = id < 0 ? 0 : findMisnumbered(rows, id)
  if (!row) return undefined
  const message = `Row ${row} is numbered ${show(rows[row - 1]![id])}: a row is missing, extra or out of order.`
  return { code: 'invalid-grid', message, row }
}

/** `names` are those of the board's columns, and `places` what they say of their order. */
function checkNames(names: string[], places: number[] | undefined): Fault | undefined {
  let column = names.some(isSeries) ? names.findIndex((name) => !isSeries(name)) + 1 : 0
  if (column) {
    const message = `Column ${column} is headed ${show(names[column - 1])}, so it may not be part of the board. Rename it, or remove it.`
    return { code: 'ambiguous-grid', message, column }
  }
  const taken = new Set(places)
  column = places ? places.findIndex((_, index) => !taken.has(index + 1)) + 1 : 0
  if (!column) return undefined
  const message = `The header's numbering leaves out column ${column}.`
  return { code: 'invalid-grid', message, column }
}

/** The board under a header, without its row numbers. `undefined` if `header` is no header. */
export function applyHeader(header: string[], all: Table): Headed | undefined {
  const filled = all.filter((cells) => cells.some(Boolean))
  const isCounted = countsRows(header, filled)
  const names = filled.length ? alignHeader(header, filled, isCounted) : header
  const id = findId(names, filled.length ? filled : all, isCounted)
  // Where rows are numbered, even an empty one has its number.
  const rows = id < 0 ? all : filled
  const even = rows.filter((cells) => cells.length === names.length)
  if (!names.every(isName) || !even.length) return undefined

  const columns = boardColumns(names, even, id)
  if (!columns.length) return undefined
  const boardNames = columns.map((column) => names[column]!)
  const places = placesOf(boardNames)
  // With no row numbers, letters that would complete a square may be a row of typos.
  const couldBeRow = rows.length + 1 === columns.length && names[0]!.length === 1
  // `Level 3,,` is a title, even where only the first column has tiles.
  const isTitle = columns.length === 1 && (boardNames[0]!.includes(' ') || places?.[0] !== 1)
  if (id < 0 && (!places || couldBeRow || isTitle)) return undefined

  const misnamed = checkNames(boardNames, places)
  const ordered = [...columns]
  if (!misnamed) places?.forEach((place, index) => (ordered[place - 1] = columns[index]!))
  const table = rows.map((cells) =>
    // The columns of an uneven row cannot be put in order, since any of its fields may be the
    // missing or extra one.
    cells.length === names.length
      ? ordered.map((source) => cells[source]!)
      : cells.filter((_, column) => column !== id),
  )
  const fault = checkRows(rows, names.length, id) ?? misnamed
  return { table, fault, isNumbered: id >= 0, isNamed: boardNames.some(Boolean) }
}

/** A name for the row numbers, if there is one, and then nothing but whole numbers. */
const NUMBERS = /^([\s,;|"]*(?:unnamed: 0|\p{L}+))?([\s,;|"\d]+)$/iu
const BLANK_BETWEEN = /\d[ "]*(?:[,;|\t][ "]*){2,}\d/

/** The lines with a header of `0 1 2`, as pandas writes it, renamed to the series `V0 V1 V2`. */
export function nameColumnNumbers(lines: Line[]): { lines: Line[]; numbers: string[] } | undefined {
  for (const [index, line] of lines.entries()) {
    const [, corner = '', rest = ''] = (!line.kind && NUMBERS.exec(line.text)) || []
    const numbers: string[] = rest.match(/\d+/g) ?? []
    const column = numbers.map((number) => [number])
    if (numbers.length > 1 && !findMisnumbered(column, 0) && !BLANK_BETWEEN.test(rest)) {
      const header = { text: corner + rest.replace(/\d+/g, 'V$&'), original: line.text }
      return { lines: lines.map((other, at) => (at === index ? header : other)), numbers }
    }
    // A header comes first. Below another header or a row, numbers that count up are a row.
    const isFilledRow = isRow(line) && census(line.text).values > 1
    if (isFilledRow || namesColumns(line.text.split(/[\s,;|"]+/))) return undefined
  }
}
