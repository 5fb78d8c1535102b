import { validateGrid } from '@2048/core/grid'
import {
  formatGrid,
  parseGrid,
  parseLink,
  parseOriginalSave,
  serialize,
  toGrid,
  type Fault,
  type Game,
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
  /** The game whose last board this is, if the text was a code or a link. */
  game?: Game
  /** The lines of the text that the reader took for a title, a header, a size or a score. */
  skipped?: readonly string[]
}

export function toWords(cells: NonNullable<Fault['cells']> | Grid): Words {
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
    'This game has walls or another rule of merging, and the lab shows only the classic steps. Watch it on the Replay page, or paste it on the Solve page.',
}

/** What a text holds, and the game that it comes from if it is a code or a link. */
type Reading = Result<Grid> & Pick<Draft, 'game' | 'skipped'>

/** A save of the original game, board text, or the last board of a game's code or link. */
function read(input: string | Uint8Array): Reading {
  const save = parseOriginalSave(input)
  if (save.ok) return { ok: true, value: toGrid(save.value) }
  const board = parseGrid(input)
  const text = board.ok ? undefined : board.error.text
  const link = text ? parseLink(text) : undefined
  if (!link) return board
  // Text that is plainly a game's code has that code's fault, such as being cut short.
  if (!link.ok)
    return link.error.code === 'invalid-code'
      ? board
      : { ok: false, error: { ...link.error, text } }
  const game = link.value
  return game.options.walls || game.options.merge
    ? { ok: false, error: { ...OTHER_RULES, text }, game }
    : { ok: true, value: toGrid(game), game }
}

function draftOf(text: string, reading: Reading): Draft {
  const { game, skipped } = reading
  if (reading.ok) return { text, cells: toWords(reading.value), grid: reading.value, game, skipped }
  const cells = text.trim() ? toWords(reading.error.cells ?? []) : shaped([], 4, 4)
  return { text, cells, fault: reading.error, game }
}

export function fromText(text: string): Draft {
  return draftOf(text, read(text))
}

export function fromGrid(grid: Grid): Draft {
  return fromText(formatGrid(grid))
}

/** More than the readers take, so that they refuse a huge file without all of it being read. */
const MOST_BYTES = 200_000

/** A file that holds no text to show and mend gives a message in place of a draft. */
export async function fromFile(file: File): Promise<Draft | string> {
  const buffer = await file
    .slice(0, MOST_BYTES)
    .arrayBuffer()
    .catch(() => undefined)
  if (!buffer) return `${file.name} did not open. It could not be read. Is it a folder?`
  const reading = read(new Uint8Array(buffer))
  if (reading.ok)
    return draftOf(reading.game ? serialize(reading.game) : formatGrid(reading.value), reading)
  const { text, message } = reading.error
  return text?.trim() ? draftOf(text, reading) : `${file.name} did not open. ${message}`
}

/** The number that the reader takes a word for, or the word. */
export function valueOf(word: string): number | string {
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

const MOST_QUOTED = 40

/** Says which lines are no part of the board, since one of them may have been meant as a row. */
export function skippedNote({ skipped = [] }: Draft): string {
  if (!skipped.length) return ''
  const lines = skipped.map(
    (line) => `“${line.length > MOST_QUOTED ? `${line.slice(0, MOST_QUOTED)}…` : line}”`,
  )
  return `Not read as ${lines.length > 1 ? 'rows' : 'a row'} of the board: ${lines.join(', ')}.`
}

/** What stands in place of a result, for a draft without a grid. */
export function whyNoBoard({ text }: Draft): string {
  return text.trim() ? 'Your board has a mistake to mend first.' : 'Enter a board first.'
}
