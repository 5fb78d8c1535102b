import { census, isCaption, isRow } from './captions'
import { readCell } from './cells'
import { namesColumns } from './header'
import { findSeparator, splitCells, type Separator } from './separator'
import type { Line, Table } from './types'

/** The run of lines from a board's first row to its last, and the lines on either side of it. */
export interface Body {
  readonly above: Line[]
  readonly rows: Line[]
  readonly below: Line[]
  /**
   * How many blank lines lie outside `rows`. They join the board if a line beyond them turns out to
   * be a row.
   */
  readonly outerBlanks: number
  readonly separator: Separator
  cellsOf(line: Line): string[]
}

function isBlank(line: Line | undefined): boolean {
  return !!line && /^[\s,;|"]*$/.test(line.text)
}

function hasTileField({ text }: Line): boolean {
  const fields = text.split(/[,;|\t]/).map((field) => field.replace(/[" ]/g, ''))
  return fields.length > 2 && fields.some(readCell)
}

/** `adopted` are lines that do not look like rows, but must be taken for rows with typos. */
export function findBody(lines: Line[], adopted: ReadonlySet<Line>): Body {
  const isPlainRow = (line: Line): boolean => !isBlank(line) && isRow(line)
  // On a nearly empty board, the row with the typo may be the only one that is not blank.
  const isFilled = lines.some(isPlainRow) ? isPlainRow : hasTileField
  const isFilledRow = lines.map((line) => adopted.has(line) || isFilled(line))
  let [start, end] = [isFilledRow.indexOf(true), isFilledRow.lastIndexOf(true) + 1]
  if (start < 0) [start, end] = [lines.length, lines.length]
  while (isBlank(lines[start - 1])) start--
  while (isBlank(lines[end])) end++
  if (start === end) start = 0

  const hasText = (line: Line): boolean => !!line.text.trim()
  const [above, run] = [lines.slice(0, start).filter(hasText), lines.slice(start, end)]
  const texts = run.map((line) => line.text)
  const separator = findSeparator(texts, above.at(-1)?.text ?? '')
  return {
    above,
    rows: run.filter((line) => separator === '\t' || line.kind || hasText(line)),
    below: lines.slice(end).filter(hasText),
    outerBlanks: lines.filter(isBlank).length - run.filter(isBlank).length,
    separator,
    cellsOf: (line) => splitCells(line.text, separator),
  }
}

/**
 * The lines that must be rows because of the header, however many typos they have. They are the
 * lines between the header and the first good row, and one below the last row if it completes a
 * square.
 */
export function rowsUnderHeader({ above, rows, below, cellsOf }: Body): Line[] {
  const index = above.map((line) => namesColumns(cellsOf(line))).lastIndexOf(true)
  if (index < 0) return []
  const width = cellsOf(rows[0]!).length
  const fits = (line: Line): boolean => cellsOf(line).length === width
  const between = above.slice(index + 1)
  if (!between.every(fits)) return []
  const missingRows = cellsOf(above[index]!).filter(Boolean).length - rows.length - between.length
  const isLettered = cellsOf(above[index]!)[0]!.length === 1
  return isLettered && missingRows === 1 && below[0] && fits(below[0])
    ? [...between, below[0]]
    : between
}

/**
 * Finds the lines around a board that are mistyped rows and not captions. `lines` has the nearest
 * first.
 */
export function findStrays(lines: Line[], body: Body, board: Table): Line[] {
  const width = body.cellsOf(body.rows[0]!).length
  const candidates = lines.map((line) => {
    const cells = body.cellsOf(line)
    const fits = cells.length === width
    return { line, cells, fits, rank: fits ? 1 + Math.sign(census(line.text).values) : 0 }
  })
  const filledRows = board.map((cells) => cells.some(Boolean)).lastIndexOf(true) + 1

  const below = new Set(body.below)
  const strays: Line[] = []
  // The lines most like rows are judged first. Once they have completed the board, a further line
  // is more likely a title.
  for (const { line, cells, fits } of candidates.sort((a, b) => b.rank - a.rank)) {
    const needed = board[0]!.length - strays.length - 1
    const missingRows = needed + 1 - board.length
    const completes = missingRows
      ? needed >= board.length && needed <= board.length + body.outerBlanks
      : needed >= filledRows
    const isBelow = below.has(line)
    if (!isCaption(line.text, cells, { fits, isBelow, missingRows, completes })) strays.push(line)
  }
  return strays
}
