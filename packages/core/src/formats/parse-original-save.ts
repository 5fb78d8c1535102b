import { refuse, show, type Result } from '../errors'
import { createGame } from '../game/game'
import type { Game } from '../game/types'
import { validateGrid } from '../grid/validate'
import { readText } from './read-text'

function field(value: unknown, name: string): unknown {
  return (value as Record<string, unknown> | null | undefined)?.[name]
}

function refuseSave(reason: string, place?: { row: number; column: number }): Result<never> {
  return refuse('invalid-save', `This is not a save of the original game: ${reason}.`, place)
}

/** A browser's console quotes the value, and a copy of all `localStorage` nests it as a string. */
function parseState(text: string): unknown {
  const unquote = (value: unknown): unknown =>
    typeof value === 'string' ? JSON.parse(value) : value
  const value = unquote(JSON.parse(text.trim().replace(/^'(.*)'$/s, '$1')))
  return unquote(field(value, 'gameState') ?? value)
}

/** The original stores `cells[x][y]`, column first. */
function readCells(cells: unknown, size: number): Result<unknown[][]> {
  const isLine = (line: unknown): line is unknown[] => Array.isArray(line) && line.length === size
  if (!isLine(cells) || !cells.every(isLine)) {
    return refuseSave(`grid.cells must be ${size} columns of ${size} cells`)
  }
  const rows = cells.map((): unknown[] => [])
  for (const [x, tiles] of cells.entries()) {
    for (const [y, tile] of tiles.entries()) {
      const [value, position] = [field(tile, 'value'), field(tile, 'position')]
      const isInPlace = field(position, 'x') === x && field(position, 'y') === y
      if (tile !== null && !(value && isInPlace)) {
        const place = { row: y + 1, column: x + 1 }
        const fault = value ? `is not positioned at x ${x}, y ${y}` : 'has no value'
        return refuseSave(`the tile in row ${place.row}, column ${place.column} ${fault}`, place)
      }
      rows[y]![x] = value ?? 0
    }
  }
  return { ok: true, value: rows }
}

/** The rows and the score in the original game's `gameState`. The tiles' values are unchecked. */
export function readOriginalState(text: string): Result<{ rows: unknown[][]; score: number }> {
  let state: unknown
  try {
    state = parseState(text)
  } catch (error) {
    return refuseSave(`it is not valid JSON (${(error as Error).message.replace(/\s+/g, ' ')})`)
  }
  if (state === null) return refuseSave('it is null, as the original leaves it after a lost game')

  const [grid, score] = [field(state, 'grid'), field(state, 'score')]
  if (!grid) return refuseSave('it has no "grid"')
  const size = field(grid, 'size')
  if (typeof size !== 'number' || !Number.isInteger(size) || size < 2 || size > 16) {
    return refuseSave(`grid.size must be a whole number from 2 to 16, but is ${show(size)}`)
  }
  if (typeof score !== 'number' || !Number.isSafeInteger(score) || score < 0) {
    return refuseSave(`score must be a whole number from 0, but is ${show(score)}`)
  }
  const rows = readCells(field(grid, 'cells'), size)
  return rows.ok ? { ok: true, value: { rows: rows.value, score } } : rows
}

/** The original keeps no seed. A fixed one makes a save open as the same game every time. */
const SEED = 'original'

/**
 * Opens the `gameState` that the original 2048 keeps in `localStorage`, given as text or as a
 * file's bytes. The game starts from that board and score, with no history. It never throws.
 */
export function parseOriginalSave(json: string | Uint8Array): Result<Game> {
  const text = readText(json)
  if (!text.ok) return text
  const state = readOriginalState(text.value)
  if (!state.ok) return state
  const board = validateGrid(state.value.rows)
  if (!board.ok) return board
  const options = { startGrid: board.value, startScore: state.value.score, seed: SEED }
  return { ok: true, value: createGame(options) }
}
