import { refuse, show, type Result } from '../../errors'
import type { Grid } from '../../grid/types'
import { validateGrid } from '../../grid/validate'
import { readText } from '../read-text'
import { settleBlanks } from './blanks'
import { isCaption, isRow } from './captions'
import { readCell } from './cell'
import { removeDrawing } from './drawing'
import { applyHeader } from './header'
import { toLines } from './lines'
import { findSeparator, splitCells } from './separator'
import type { Line } from './types'

/** The run of lines from the first row to the last, and the lines on either side of it. */
function findBody(lines: Line[]): { above: Line[]; body: Line[]; below: Line[] } {
  const isBlank = (line: Line | undefined): boolean => !!line && /^[\s,;|"]*$/.test(line.text)
  const isFilledRow = lines.map((line) => !isBlank(line) && isRow(line))
  let [start, end] = [isFilledRow.indexOf(true), isFilledRow.lastIndexOf(true) + 1]
  if (start < 0) [start, end] = [lines.length, lines.length]
  while (isBlank(lines[start - 1])) start--
  while (isBlank(lines[end])) end++
  if (start === end) start = 0
  return { above: lines.slice(0, start), body: lines.slice(start, end), below: lines.slice(end) }
}

/** For a line that is neither a caption nor a good row: names its first bad cell. */
function refuseLine(cells: string[], row: number): Result<never> {
  const column =
    Math.max(
      cells.findIndex((cell) => readCell(cell) === undefined),
      0,
    ) + 1
  const message = `Row ${row}, column ${column}: ${show(cells[column - 1])} is not a number. If the line is not a row, start it with #.`
  return refuse('invalid-cell', message, { row, column })
}

function readLines(lines: Line[], isDrawn: boolean): Result<Grid> {
  const { above, body, below } = findBody(lines)
  const titles = above.filter((line) => line.text.trim())
  const texts = body.map((line) => line.text)
  const separator = findSeparator(texts, titles.at(-1)?.text ?? '')
  const cellsOf = (line: Line): string[] => splitCells(line.text, separator)
  const rowLines = body.filter((line) => separator === '\t' || line.kind || line.text.trim())
  const rows = rowLines.map(cellsOf)
  if (!rows.length) return refuseLine(cellsOf(titles[0]!), 1)

  const lastTitle = titles.length ? cellsOf(titles.at(-1)!) : []
  // A spreadsheet pads its title with separators, and the gap below the title too.
  const hasGap = lastTitle.at(-1) === '' && rows[0]!.every((cell) => !cell)
  const doubtful = hasGap ? 0 : rowLines.findIndex((line) => line.kind === 'doubtful')
  const headed = applyHeader(lastTitle, rows)
  if (headed) titles.pop()
  const table = headed ?? settleBlanks(rows, doubtful, isDrawn)
  if (!table.ok) return table

  const isStray = (line: Line): boolean =>
    !isCaption(line.text, cellsOf(line), rows[0]!.length, table.value)
  // Nothing above a header can be a row.
  const strayAbove = headed ? undefined : titles.find(isStray)
  if (strayAbove) return refuseLine(cellsOf(strayAbove), 1)
  const grid = validateGrid(table.value.map((cells) => cells.map((cell) => readCell(cell) ?? cell)))
  const strayBelow = grid.ok && below.find(isStray)
  return strayBelow ? refuseLine(cellsOf(strayBelow), table.value.length + 1) : grid
}

/**
 * Reads a board from text or from a file's bytes: rows of numbers, spreadsheet cells, an array or
 * a drawn table. What is wrong or ambiguous is refused with its place. It never throws.
 */
export function parseGrid(text: string | Uint8Array): Result<Grid> {
  const plain = readText(text)
  if (!plain.ok) return plain
  if (/^\s*\{\s*"\w+"\s*:/.test(plain.value)) {
    return refuse('invalid-grid', 'This is a JSON object, not a board. Give the array of its rows.')
  }
  const all = toLines(plain.value)
  if (!all.ok) return all
  const { lines, isDrawn } = removeDrawing(all.value)
  if (!lines.some((line) => line.text.trim())) {
    return refuse('invalid-grid', 'The text holds no board: it has no rows.')
  }
  return readLines(lines, isDrawn)
}
