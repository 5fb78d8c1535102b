import type { Body } from './body'
import { census, isCaption } from './captions'
import { namesColumns } from './header'
import type { Line, Table } from './types'

/**
 * The lines that a header makes rows of, however many typos they have: those between it and the
 * first good row, and those below the last that complete a square.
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

/** Those of the `lines` around a board, nearest first, that are no captions but rows with typos. */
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
  // Once the likeliest lines have completed the board, a title beside them is a title again.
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
