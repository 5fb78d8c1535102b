import { doubtBullets, doubtUnderline, settleEdges, settleRow } from './blanks'
import { findBody, type Body } from './body'
import { removeDrawing } from './drawing'
import { applyHeader, namesColumns, type Headed } from './header'
import { nameColumnNumbers } from './numbered-columns'
import { couldBeCells } from './numbering'
import { doubtList } from './shape'
import { findStrays, rowsUnderHeader } from './strays'
import type { Line, Reading, Table } from './types'

export interface TableReading extends Reading {
  readonly headed?: Headed
  /** Whether a row could also be a title or a remark. */
  readonly hasStrays?: boolean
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
  if (!headed) return settleLayout(table, body, isDrawn)
  const isSettled = headed.fault || isDrawn || (headed.isNumbered && headed.isNamed)
  const settled = isSettled ? headed : settleEdges(headed.table, headed.isNamed)
  return { doubt: doubtUnderline(settled.table), ...settled, headed }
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
  const isHeader = isIndexed || !couldBeCells(named!.numbers) || holdsSquare(reading.table)
  return isHeader ? reading : readRows(lines)
}
