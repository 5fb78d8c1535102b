import { validateGrid } from '@2048/core/grid'
import {
  formatGrid,
  parseGrid,
  parseOriginalSave,
  toGrid,
  type Fault,
  type Grid,
  type Result,
} from '@2048/react/core'

/** The board being edited, as text and as cells. After a fault, `grid` is the last good one. */
export interface Draft {
  text: string
  cells: string[][]
  grid: Grid
  fault?: Fault
}

export function fromGrid(grid: Grid): Draft {
  const cells = grid.map((values) => values.map((value) => (value ? String(value) : '')))
  return { text: formatGrid(grid), cells, grid }
}

/** Board text, or a save of the original game. */
function read(input: string | Uint8Array, text: string): Result<Grid> {
  if (!text.trimStart().startsWith('{')) return parseGrid(input)
  const save = parseOriginalSave(input)
  return save.ok ? { ok: true, value: toGrid(save.value) } : save
}

/**
 * Faulty text as cells, so that the fault can be shown in its place. The reader knows many more
 * forms than this split does, so it is used only if it finds the cell that the fault quotes.
 */
function cellsAtFault(text: string, { row, column, message }: Fault): string[][] | undefined {
  if (!row) return
  const cells = text
    .split(/[\r\n/]+/)
    .map((line) => line.split(/[\s,;|[\]"]+/).filter(Boolean))
    .filter((words) => words.some((word) => /^\d+$/.test(word)))
  const words = cells[row - 1]
  const found = column ? words?.[column - 1] && message.includes(words[column - 1]!) : words
  return found ? cells : undefined
}

function settle(before: Draft, text: string, result: Result<Grid>): Draft {
  if (result.ok) return { ...fromGrid(result.value), text }
  const cells = cellsAtFault(text, result.error) ?? fromGrid(before.grid).cells
  return { text, cells, grid: before.grid, fault: result.error }
}

export function withText(before: Draft, text: string): Draft {
  return settle(before, text, read(text, text))
}

export function withFile(before: Draft, bytes: Uint8Array): Draft {
  // Only for show: the readers get the bytes, and know more encodings.
  const shown = new TextDecoder().decode(bytes).replace(/[\0\ufffd]/g, '')
  const result = read(bytes, shown)
  if (result.ok) return fromGrid(result.value)
  const isText = !['too-large', 'invalid-text'].includes(result.error.code)
  return settle(before, isText ? shown : before.text, result)
}

export function withCells(before: Draft, cells: string[][]): Draft {
  const values = cells.map((words) =>
    words.map((word) => (/^\s*\d*\s*$/.test(word) ? Number(word) : word)),
  )
  const result = validateGrid(values)
  if (result.ok) return { ...fromGrid(result.value), cells }
  const text = values.map((row) => row.join(' ')).join('\n')
  return { text, cells, grid: before.grid, fault: result.error }
}
