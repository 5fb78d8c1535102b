import { refuse, type Result } from '../../errors'
import { unbracket } from './brackets'
import { census, isRow } from './captions'
import type { Line } from './types'

/**
 * The start of a comment. A spreadsheet's `#REF!`, or its `###` for a narrow column, is a bad cell
 * instead.
 */
const COMMENT = /^\s*(\/\/|#(?!N\/A|[A-Z/0]+[!?]|#*[,;\t]))/
const WALLED_ROW = /^\s*#(\s+(\d+|[.#]))+\s*$/
const END_COMMENT = /\s(#|\/\/) \p{L}.*/u
/** Excel's separator hint, and a database's or a data frame's count of rows. */
const TOOL_NOTE = /^\s*(sep=.$|[([]?\d+ rows?\b)/i

function toAscii(text: string): string {
  return text
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[│┃║┆┊]/g, '|')
    .replace(/[─━═┄┈╌]/g, '-')
    .replace(/[\u2500-\u257f]/g, '+')
}

/** R labels a matrix's columns `[,1]` and its rows `[1,]`. */
function unbracketLabels(text: string): string {
  if (!/^ +\[,1\]/m.test(text)) return text
  return text.replace(/\[,(\d+)\]/g, 'V$1').replace(/^ *\[(\d+),\]/gm, '$1')
}

/**
 * Rewrites `[ 2][  ]`, which has brackets around each cell, with bars. `[2 0][0 4]` is two rows,
 * and is left alone.
 */
function unboxCells(line: string): string {
  const boxes = /^\[(.*)\]$/.exec(line.trim())?.[1]?.split(/\] *\[/) ?? []
  const isBoxed = boxes.length > 1 && boxes.every((box) => !/[\s,;[\]]/.test(box.trim()))
  return isBoxed ? `| ${boxes.join(' | ')} |` : line
}

function isNumeric(line: string): boolean {
  return /\d/.test(line) && !/\p{L}/u.test(line)
}

/** A number that underscores pad to the width of its cell, such as `__32`. */
const PADDED = /(?<![^\s|,;/[])(?=\d*_)_*(\d+)_*(?![^\s|,;/\]])/g

/**
 * Some drawings use underscores as the bottom edge of each row, as in `|____|__32|`. Every such
 * line is a row, even if it has no tile. The drawing's other lines are only its top edge and
 * padding, so they are dropped.
 */
function unfloorCells(text: string): string {
  const lines = text.split('\n')
  const isFloor = (line: string): boolean => /^ *(\|[_\d]+)+\| *$/.test(line)
  const filled = lines.filter(isNumeric)
  if (!filled.every(isFloor) || !filled.some((line) => /\d_|_\d/.test(line))) return text
  return lines
    .filter((line) => isFloor(line) || /[^ _|]/.test(line))
    .map((line) => (isFloor(line) ? line.replace(/(?<=\|)_+(?=\|)/g, '0') : line))
    .join('\n')
}

/**
 * Shortens to `_` the runs of underscores that stand for empty cells. Those are the runs of the
 * length that is found beside a tile. Any other run is a line of a drawing.
 */
function shortenBlanks(text: string): string {
  const blank = text
    .split('\n')
    .filter(isNumeric)
    .flatMap((line) => line.split(/[\s|,;/[\]]/))
    .find((cell) => /^__+$/.test(cell))
  return text.replace(/_+/g, (run) => (run === blank ? '_' : run))
}

function splitAtSlashes(line: Line): Line[] {
  // A slash after a letter belongs to its cell, as in `n/a`.
  const parts = line.text.split(/(?<!\p{L})\//u)
  if (parts.length === 1) return [line]
  const { startsWithWord, words, values } = census(parts.join(' '))
  // `Score 128 / Best 256` is a caption, and `two 2 2 / 2 2 2` a board with a typo.
  if (words > values || (startsWithWord && (words > 1 || values < 5))) return [line]
  // A slash at the end of a line only ends its row.
  if (!parts.at(-1)!.trim()) parts.pop()
  return parts.map((text) => ({ text, kind: 'row' }))
}

/**
 * Drops the comments. A row that starts with `#` for a wall is kept, so that it is refused later.
 */
function dropComments(lines: string[]): string[] {
  const widthOf = (line: string): number => line.trim().split(/\s+/).length
  const rows = lines.filter((line) => !COMMENT.test(line) && !/\p{L}/u.test(line) && line.trim())
  const widths = new Set(rows.map(widthOf))
  const isWalledRow = (line: string): boolean => WALLED_ROW.test(line) && widths.has(widthOf(line))
  return lines.filter((line) => !COMMENT.test(line) || isWalledRow(line))
}

/** Whether the only rows are in comments, as in a board that is framed in `#`. */
function isCommentedOut(lines: string[]): boolean {
  const couldBeRow = (text: string): boolean =>
    /[[{(]/.test(text) || (!!text.trim() && isRow({ text }))
  const comments = lines.filter((line) => COMMENT.test(line))
  return comments.some(isNumeric) && !lines.some((line) => !COMMENT.test(line) && couldBeRow(line))
}

/** The text with one row to a line, and without comments or blank lines. */
export function toLines(text: string): Result<Line[]> {
  const unpadded = unfloorCells(unbracketLabels(toAscii(text))).replace(PADDED, '$1')
  const all = shortenBlanks(unpadded).split('\n')
  if (isCommentedOut(all)) {
    return refuse(
      'invalid-grid',
      'Every row starts with # or //, which marks a comment. Remove those marks, or draw the frame with | and -.',
    )
  }
  const lines = unbracket(
    dropComments(all)
      .filter((line) => !TOOL_NOTE.test(line))
      .map((line) => unboxCells(line.replace(END_COMMENT, ''))),
  )
  if (!lines.ok) return lines
  const split = lines.value.flatMap(splitAtSlashes)
  const row = split.filter((line) => line.kind).findIndex((line) => /^ *$/.test(line.text)) + 1
  if (row) return refuse('invalid-grid', `Row ${row} has no cells.`, { row })
  // A line of tabs stays: it may be a spreadsheet's row of empty cells.
  return { ok: true, value: split.filter((line) => /[^ ]/.test(line.text)) }
}
