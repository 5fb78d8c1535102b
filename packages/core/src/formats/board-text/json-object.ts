import type { Fault } from '../../errors'
import { validateGrid } from '../../grid/validate'
import { readOriginalState } from '../original-state'

/** A browser's console may have put it in quotes. */
const OBJECT = /^['"]?\{\s*\\?"\w+\\?"\s*:/
const SAVE = /"(gameState\\?"|grid\\?"\s*:\s*\{)/

/**
 * Why a JSON object is no board. A save of the original game is described as `parseOriginalSave`
 * would, so that a caller who tries that reader and then this one has one fault to show.
 */
export function describeObject(input: string): Fault | undefined {
  const text = input.trim()
  const code = 'invalid-grid'
  // The original keeps `null` after a lost game.
  if (text !== 'null' && !OBJECT.test(text) && !SAVE.test(text)) return undefined
  if (text !== 'null' && !SAVE.test(text)) {
    return { code, message: 'This is a JSON object, not a board. Give the array of its rows.' }
  }
  const state = readOriginalState(text)
  const board = state.ok ? validateGrid(state.value.rows) : state
  if (!board.ok) return { ...board.error, code }
  return { code, message: 'This is a save of the original game. Open it with parseOriginalSave.' }
}
