import { isRow } from './captions'
import { readCell } from './cell'
import { findSeparator, splitCells, type Separator } from './separator'
import type { Line } from './types'

/** The run of lines from a board's first row to its last, and the lines on either side of it. */
export interface Body {
  readonly above: Line[]
  readonly rows: Line[]
  readonly below: Line[]
  /** How many blank lines lie beyond the nearest of those. They may be rows if it is one. */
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
