import { refuse, type ErrorCode, type Result } from '../errors'
import { createGame } from '../game/create-game'
import { replay } from '../game/move'
import { resolveOptions } from '../game/options'
import type { Game, GameOptions, ResolvedOptions } from '../game/types'
import { readBody, writeBody } from './code-body'
import { checksum } from './code-digits'

/** What a code must satisfy, besides being a legal game. */
export interface DeserializeOptions {
  /** A longer game is refused before any replay. Default 1,000,000; `Infinity` lifts the limit. */
  maxMoves?: number
  /** How the game must have begun. An omitted option means its default, an omitted seed any. */
  expect?: GameOptions
}

/** False for a promise or a map, which would otherwise pass for "no options". */
function isRecord(value: unknown): boolean {
  return {}.toString.call(value) === '[object Object]'
}

function refuseCode(code: ErrorCode, reason: string): Result<never> {
  return refuse(code, `This game code ${reason}.`)
}

/** Opens a game code by replaying it. White space in the code is ignored. It never throws. */
export function deserialize(code: string, options: DeserializeOptions = {}): Result<Game> {
  const { maxMoves = 1e6, expect, ...unknown } = { ...options }
  const isLimit = typeof maxMoves === 'number' && maxMoves >= 0
  // A slip in the caller's own checks must not switch them off.
  if (!isRecord(options) || !isRecord(expect ?? {}) || !isLimit || Object.keys(unknown).length) {
    return refuse('invalid-option', 'The options are maxMoves (0 or more) and expect (an object).')
  }
  let expected: ResolvedOptions | undefined
  try {
    if (expect !== undefined) expected = resolveOptions(expect)
  } catch (error) {
    return refuse('invalid-option', `expect: ${(error as Error).message}`)
  }

  const text = typeof code === 'string' ? code.replace(/\s/g, '') : ''
  const [, version, length = '', rest = ''] = /^([1-9]\d?(?=z)|1$)z?(\d*)z?(.*)/.exec(text) ?? []
  if (!version) return refuse('invalid-code', 'This is not a game code.')
  if (version !== '1') return refuseCode('newer-version', `is of a newer version (${version})`)

  const body = rest.slice(0, -6)
  const sum = checksum(body)
  const altered = refuseCode('altered-code', 'has been altered')
  // The checksum leaves the length out, so a changed length is not mistaken for a cut.
  if (!rest.endsWith(sum) && body.length < (+length || 1)) {
    return refuseCode('truncated-code', 'is cut short')
  }

  const [start, moves] = readBody(body)
  let game: Game
  try {
    game = createGame(start)
  } catch {
    return altered
  }
  if (text !== `1z${body.length}z${writeBody(game.options, moves)}${sum}`) return altered
  if (moves.length > maxMoves) {
    return refuseCode('too-many-moves', `has ${moves.length} moves, and the limit is ${maxMoves}`)
  }

  let name: keyof ResolvedOptions
  // A grid is named first, since it also changes `size` and `startTiles`.
  for (name in expected && { startGrid: 0, ...expected }) {
    const isFree = name === 'seed' && expect!.seed === undefined
    if (!isFree && JSON.stringify(expected![name]) !== JSON.stringify(game.options[name])) {
      return refuseCode('unexpected-start', `began with an unexpected ${name}`)
    }
  }

  for (const digit of moves) {
    const next = replay(game, digit)
    if (next === game) {
      return refuseCode('illegal-move', `has an illegal move (number ${game.moveCount + 1})`)
    }
    game = next
  }
  return { ok: true, value: game }
}
