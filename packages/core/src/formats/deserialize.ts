import { isRecord, refuse, type Result } from '../errors'
import { createGame, endGame, endReason } from '../game/game'
import { replay } from '../game/history'
import { resolveOptions } from '../game/options'
import { powerUpsLeft } from '../game/power-ups'
import { countTurns, readTurns } from '../game/turns'
import type { Game, GameOptions } from '../game/types'
import type { Recording } from './code-version-2'
import { readCode, refuseByLength, refuseCode, type Demands } from './read-code'

/** What a code must satisfy, besides being a legal game. */
export interface DeserializeOptions {
  /** A longer game is refused before any replay. Default 1,000,000; `Infinity` lifts the limit. */
  maxMoves?: number
  /**
   * The options that the game must have. One that is left out must have its default, except that
   * any seed will then do.
   */
  expect?: GameOptions
}

/** Why the replay of `history` stopped at `game`. */
function whyIllegal(game: Game, history: string): string {
  const number = game.moveCount + 1
  if (endReason(game) === 'move-limit') return `plays past its move limit (${game.moveCount})`
  const turns = readTurns(history)
  for (let skipped = 0; skipped < game.moveCount; skipped++) turns.next()
  const { type } = turns.next().value!
  return type !== 'move' && !powerUpsLeft(game)[type]
    ? `spends a ${type} charge that it does not have (move ${number})`
    : `has an illegal ${type} (number ${number})`
}

/** Checks and replays the code that `read` gets, once the options are known to be sound. */
export function openCode(
  options: DeserializeOptions,
  read: (demands: Demands) => Result<Recording>,
): Result<Game> {
  const { maxMoves = 1e6, expect, ...unknown } = { ...options }
  const isLimit = typeof maxMoves === 'number' && maxMoves >= 0
  // A misspelled option is refused, since ignoring it would switch off a check that the caller
  // relies on.
  if (!isRecord(options) || !isRecord(expect ?? {}) || !isLimit || Object.keys(unknown).length) {
    return refuse('invalid-option', 'The options are maxMoves (0 or more) and expect (an object).')
  }
  let expected: Demands['expected']
  try {
    if (expect !== undefined) expected = resolveOptions(expect)
  } catch (error) {
    return refuse('invalid-option', `expect: ${(error as Error).message}`)
  }

  if (expected && expect?.seed === undefined) expected = { ...expected, seed: undefined }
  const recording = read({ maxMoves, expected })
  if (!recording.ok) return recording
  const { options: start, history, ended } = recording.value
  const moveCount = countTurns(history)
  const game = replay(createGame(start), history, moveCount)
  if (game.moveCount < moveCount) return refuseCode('illegal-move', whyIllegal(game, history))
  return { ok: true, value: ended ? endGame(game) : game }
}

/** Opens a game code by replaying it. White space in the code is ignored. It never throws. */
export function deserialize(code: string, options: DeserializeOptions = {}): Result<Game> {
  const text = typeof code === 'string' ? code : ''
  return openCode(
    options,
    (demands) => refuseByLength(text, demands.maxMoves) ?? readCode(text, demands),
  )
}
