import { refuse, type Fault, type Result } from '../../errors'
import type { Grid } from '../../grid/types'
import { validateGrid } from '../../grid/validate'
import { readOriginalState } from '../parse-original-save'
import { readText } from '../read-text'
import { checkCells, findText, readCell } from './cells'
import { doubtStack } from './doubts'
import { toLines } from './lines'
import { readSizedTable, readTable, type TableReading } from './table'
import type { Table } from './types'

/** The start of a JSON object, which a browser's console may have put in quotes. */
const OBJECT = /^['"]?\{\s*\\?"\w+\\?"\s*:/
const SAVE = /"(gameState\\?"|grid\\?"\s*:\s*\{)/

/**
 * Why a JSON object is no board. A save of the original game is described as `parseOriginalSave`
 * would, so that a caller who tries that reader and then this one has one fault to show.
 */
function describeObject(input: string): Fault | undefined {
  const text = input.trim()
  const code = 'invalid-grid'
  // The original keeps `null` after a lost game.
  if (text !== 'null' && !OBJECT.test(text) && !SAVE.test(text)) return undefined
  if (text !== 'null' && !SAVE.test(text)) {
    return { code, message: 'This is a JSON object, not a board. Give the array of its rows.' }
  }
  const state = readOriginalState(text)
  const board = state.ok ? validateGrid(state.value.rows) : state
  if (!board.ok) return { ...board.error, code }
  return { code, message: 'This is a save of the original game. Open it with parseOriginalSave.' }
}

function findTable(text: string): Result<TableReading> {
  const lines = toLines(text)
  if (!lines.ok) return lines
  const value = readSizedTable(lines.value) ?? readTable(lines.value)
  if (!value) return refuse('invalid-grid', 'The text holds no board: it has no rows.')
  return { ok: true, value }
}

function tableOf(text: string): Table | undefined {
  const found = findTable(text)
  return found.ok ? found.value.table : undefined
}

/** `text` and `cells` are not enumerable, so that a fault stays small to log, send and compare. */
function refuseText(
  fault: Fault,
  text: string,
  cells?: Fault['cells'],
): { ok: false; error: Fault } {
  const details = { text: { value: text }, cells: { value: cells } }
  return { ok: false, error: Object.defineProperties({ ...fault }, details) }
}

/** A board that was read. */
interface ParsedGrid {
  ok: true
  value: Grid
  /** The lines that were taken for a title, a header, a size or a score. It is not enumerable. */
  readonly skipped: readonly string[]
}

/**
 * Reads a board from text or from a file's bytes: rows of numbers, spreadsheet cells, an array or
 * a drawn table. What is wrong or ambiguous is refused with its place. It never throws.
 */
export function parseGrid(text: string | Uint8Array): ParsedGrid | { ok: false; error: Fault } {
  const plain = readText(text)
  if (!plain.ok) return plain
  const object = describeObject(plain.value)
  if (object) return refuseText(object, plain.value)
  const found = findTable(plain.value)
  if (!found.ok) return refuseText(found.error, plain.value)

  const { table, fault, doubt, hasStrays, skipped } = found.value
  const cells = table.map((row) => row.map((cell) => readCell(cell) ?? cell))
  const hint = hasStrays ? ' If the line is not a row, start it with #.' : ''
  const grid = checkCells(cells)
  const typo = findText(cells, hint) ?? fault
  if (!grid.ok) return refuseText(typo ?? grid.error, plain.value, cells)
  const first = typo ?? doubt ?? doubtStack(grid.value, plain.value, tableOf)
  if (first) return refuseText(first, plain.value, cells)
  const lines = skipped.map((line) => (line.original ?? line.text).trim())
  return Object.defineProperty(grid, 'skipped', { value: lines }) as ParsedGrid
}
