import { validateGrid } from '@2048/core/grid'
import {
  formatGrid,
  parseGrid,
  parseLink,
  parseOriginalSave,
  toGrid,
  type Fault,
  type Grid,
  type Result,
} from '@2048/react/core'

/** A larger board is edited as text alone. */
export const LONGEST_SIDE = 16

/** What is written in each cell of the editor. An empty cell is blank. */
export type Words = string[][]

/** The board being edited, as text and as cells. It has a `grid` or a `fault`, and never both. */
export interface Draft {
  text: string
  /** None if the reader found no rows to show. */
  cells: Words
  grid?: Grid
  fault?: Fault
  /** Set when the cells were edited last: those on show, and those that a smaller size hides. */
  sheet?: Words
}

function toWords(cells: NonNullable<Fault['cells']>): Words {
  return cells.map((values) => values.map((value) => (value === 0 ? '' : String(value))))
}

export function shaped(cells: Words, rows: number, columns: number): Words {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => cells[row]?.[column] ?? ''),
  )
}

export function widthOf(cells: Words): number {
  return cells.reduce((most, words) => Math.max(most, words.length), 0)
}

const OTHER_RULES: Fault = {
  code: 'invalid-grid',
  message:
    'This game has walls or another rule of merging, and the lab shows only the classic steps. Watch it on the Replay page.',
}

/** A save of the original game, board text, or the last board of a game's code or link. */
function read(input: string | Uint8Array): Result<Grid> {
  const save = parseOriginalSave(input)
  if (save.ok) return { ok: true, value: toGrid(save.value) }
  const board = parseGrid(input)
  const text = board.ok ? undefined : board.error.text
  const game = text ? parseLink(text) : undefined
  if (!game?.ok) return board
  const { walls, merge } = game.value.options
  return walls || merge
    ? { ok: false, error: OTHER_RULES }
    : { ok: true, value: toGrid(game.value) }
}

function draftOf(text: string, result: Result<Grid>): Draft {
  if (result.ok) return { text, cells: toWords(result.value), grid: result.value }
  const cells = text.trim() ? toWords(result.error.cells ?? []) : shaped([], 4, 4)
  return { text, cells, fault: result.error }
}

export function fromText(text: string): Draft {
  return draftOf(text, read(text))
}

export function fromGrid(grid: Grid): Draft {
  return fromText(formatGrid(grid))
}

/** Fails if the file holds no text that could be shown and mended. */
export function fromFile(bytes: Uint8Array): Result<Draft> {
  const result = read(bytes)
  if (result.ok) return { ok: true, value: fromGrid(result.value) }
  const { text } = result.error
  return text?.trim() ? { ok: true, value: draftOf(text, result) } : result
}

/** The number that the reader takes a word for, or the word. */
function valueOf(word: string): number | string {
  if (!word.trim()) return 0
  const result = parseGrid(word)
  const values = (result.ok ? result.value : result.error.cells)?.flat()
  return values?.length === 1 ? values[0]! : word
}

/** `before` is the draft whose hidden cells are to be kept. */
export function fromCells(cells: Words, before?: Draft): Draft {
  const kept = before?.sheet ?? before?.cells ?? []
  const sheet = shaped(
    kept,
    Math.max(kept.length, cells.length),
    Math.max(widthOf(kept), widthOf(cells)),
  ).map((words, row) => words.map((word, column) => cells[row]?.[column] ?? word))

  const values = cells.map((words) => words.map(valueOf))
  const result = validateGrid(values)
  if (result.ok) return { text: formatGrid(result.value), cells, grid: result.value, sheet }
  const text = values.map((row) => row.join(' ')).join('\n')
  return { text, cells, fault: result.error, sheet }
}

export function resized(draft: Draft, rows: number, columns: number): Draft {
  return fromCells(shaped(draft.sheet ?? draft.cells, rows, columns), draft)
}

/** What stands in place of a result, for a draft without a grid. */
export function whyNoBoard({ text }: Draft): string {
  return text.trim() ? 'Your board has a mistake to mend first.' : 'Enter a board first.'
}
