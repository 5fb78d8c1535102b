import type { Result } from '../errors'
import { createGame } from '../game/game'
import type { Game } from '../game/types'
import { validateGrid } from '../grid/validate'
import { readOriginalState } from './original-state'
import { readText } from './read-text'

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
