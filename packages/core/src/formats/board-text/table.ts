import { CLASSIC, isTile } from '../../merge-rules'
import { findBody, findStrays, rowsUnderHeader, type Body } from './body'
import { isRow } from './captions'
import { doubtBullets, doubtList, doubtUnderline, settleEdges, settleRow } from './doubts'
import { removeDrawing } from './drawing'
import { applyHeader, nameColumnNumbers, namesColumns, type Headed } from './header'
import type { Line, Reading, Table } from './types'

export interface TableReading extends Reading {
  readonly headed?: Headed
  /** Whether a row could also be a title or a remark. */
  readonly hasStrays?: boolean
  /** The lines around the rows: titles, a header, a size or a score. */
  readonly skipped: Line[]
}

/** A table with no header, without the blanks that are only layout. */
function settleLayout(table: Table, body: Body, isDrawn: boolean): Reading {
  const title = body.above.at(-1)
  // A spreadsheet pads its title with separators, and the gap below the title too.
  const hasGap = title && body.cellsOf(title).at(-1) === '' && !table[0]!.some(Boolean)
  const doubtful = hasGap ? 0 : body.rows.findIndex((line) => line.kind === 'doubtful')
  const settled = doubtful < 0 ? { table } : settleRow(table, doubtful)
  if (settled.doubt || isDrawn) return settled
  const doubt = doubtList(settled.table, body) ?? doubtBullets(settled.table)
  return doubt ? { ...settled, doubt } : settleEdges(settled.table, false)
}

function readBody(body: Body, isDrawn: boolean): TableReading {
  const table = body.rows.map(body.cellsOf)
  const title = body.above.at(-1)
  const headed = title && applyHeader(body.cellsOf(title), table)
  const skipped = [...body.above, ...body.below]
  if (!headed) return { ...settleLayout(table, body, isDrawn), skipped }
  const isSettled = headed.fault || isDrawn || (headed.isNumbered && headed.isNamed)
  const settled = isSettled ? headed : settleEdges(headed.table, headed.isNamed)
  return { doubt: doubtUnderline(settled.table), ...settled, headed, skipped }
}

/** Whether there is nothing, or only a header. */
function hasNoRows(lines: Line[]): boolean {
  const isHeader = ({ text, kind }: Line): boolean => !kind && namesColumns(text.split(/[\s,;|"]+/))
  return !lines.some(({ text }) => text.trim()) || (lines.length === 1 && lines.every(isHeader))
}

function readRows(drawing: Line[]): TableReading | undefined {
  const { lines, isDrawn } = removeDrawing(drawing)
  if (hasNoRows(lines)) return undefined
  let body = findBody(lines, new Set())
  const adopted = body.rows.length ? rowsUnderHeader(body) : body.above
  if (adopted.length) body = findBody(lines, new Set(adopted))
  const reading = readBody(body, isDrawn)

  // Nothing above a header can be a row.
  const around = [...(reading.headed ? [] : [...body.above].reverse()), ...body.below]
  const strays = findStrays(around, body, reading.table)
  if (!strays.length) return { ...reading, hasStrays: adopted.length > 0 }
  const widened = findBody(lines, new Set([...adopted, ...strays]))
  return { ...readBody(widened, isDrawn), hasStrays: true }
}

/** Whether a table is a square of 3x3 or more, if blank rows below it may be left out. */
function holdsSquare(table: Table): boolean {
  const side = table[0]!.length
  return side > 2 && table.length >= side && !table.slice(side).flat().some(Boolean)
}

/** The board's cells, without drawing, captions, header or row numbers. `undefined` if it has none. */
export function readTable(lines: Line[]): TableReading | undefined {
  const named = nameColumnNumbers(lines)
  const reading = named && readRows(named.lines)
  if (!reading?.headed) return readRows(lines)
  const isIndexed = reading.headed.isNumbered && !reading.fault
  // `0 1 2` is one typo away from a row, and `1 2 3` is a row of Fibonacci tiles.
  const isHeader = isIndexed || named!.numbers.length > 3 || holdsSquare(reading.table)
  return isHeader ? reading : readRows(lines)
}

// A line that gives the size, and one that gives the score. Neither may have a tab at its ends,
// which would hold an empty cell.
const SIZE = /^ *([1-9]\d?)(?:( ?[ \t,;] ?| [x×] |[x×])([1-9]\d?))? *$/
const SCORE = /^ *\d+ *$/

function couldBeCell(text: string): boolean {
  return Number(text) === 0 || isTile(Number(text), CLASSIC)
}

/**
 * The board under a line that gives its size, with a line for its score before or after the rows,
 * as GNOME 2048 and courses save it. `undefined` unless the rows bear that size out.
 */
export function readSizedTable(lines: Line[]): TableReading | undefined {
  const filled = lines.filter((line) => line.text.trim())
  const first = filled.find((line) => isRow(line) || SIZE.test(line.text))
  const size = first && !first.kind && SIZE.exec(first.text)
  if (!size) return undefined
  const [, height = '', mark = '', width = height] = size
  const places = [filled.at(-1), filled[filled.indexOf(first) + 1]]
  const score = places.find((line) => line && !line.kind && SCORE.test(line.text))

  const isSizeOrScore = (line: Line): boolean => line === first || line === score
  const rest = readTable(lines.filter((line) => !isSizeOrScore(line)))
  if (!rest) return undefined
  const reading = { ...rest, skipped: [...lines.filter(isSizeOrScore), ...rest.skipped] }
  const { table } = reading
  const hasWidth = (cells: string): boolean =>
    table.filter(({ length }) => length === Number(cells)).length * 2 >= table.length
  const isWide = table.some(({ length }) => length > 2)
  // Beside a board of one or two columns, a size or a score could be a row, so it must be
  // unmistakable.
  const isPlain = /[x×]/.test(mark) || (!!score && ![height, width, score.text].every(couldBeCell))
  if (!isWide && !isPlain) return undefined

  if (table.length === Number(height) && hasWidth(width)) return reading
  if (table.length === Number(width) && hasWidth(height)) return reading
  if (!mark || !hasWidth(width)) return undefined
  const message = `The first line gives the size as ${height} by ${width}, but the board below it is ${table.length} by ${width}.`
  return { ...reading, fault: reading.fault ?? { code: 'ragged-grid', message } }
}
