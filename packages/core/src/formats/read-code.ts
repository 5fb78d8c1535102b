import { refuse, type ErrorCode, type Result } from '../errors'
import { MAX_SEED_LENGTH, resolveOptions } from '../game/options'
import { checksum, CHECKSUM_LENGTH } from './code-digits'
import { readVersion1 } from './code-version-1'
import { NEW_FIELDS, readVersion2, type Recording } from './code-version-2'
import { writeCode } from './serialize'

/** A seed takes up to four characters for each of its own; the rest is for the other fields. */
const ROOM_FOR_OPTIONS = 5 * MAX_SEED_LENGTH
/** A slide takes 0.35 and a power-up about 7, but earning a charge takes a slide, on average. */
const ROOM_FOR_A_TURN = 5

export function refuseCode(code: ErrorCode, reason: string): Result<never> {
  return refuse(code, `This game code ${reason}.`)
}

/** Refuses, from its length and its start alone, a text too long for any game of `maxMoves`. */
export function refuseByLength(
  text: string | Uint8Array,
  maxMoves: number,
): Result<never> | undefined {
  const limit = ROOM_FOR_OPTIONS + ROOM_FOR_A_TURN * Math.floor(maxMoves)
  if (text.length <= limit) return undefined
  // A long game is named as one, however long its code.
  const start = typeof text === 'string' ? text.slice(0, ROOM_FOR_OPTIONS) : ''
  const slides = Number(/^\s*(?:1z|2z(?:[^z]*z){5})[^z]*z[^z]*z(\d+)z/.exec(start)?.[1])
  if (slides > maxMoves) {
    return refuseCode('too-many-moves', `has more moves than the limit of ${maxMoves}`)
  }
  return refuseCode('too-large', `has ${text.length} characters, and the limit is ${limit}`)
}

function hasLongSeed(version: string, body: string): boolean {
  const place = version === '2' ? NEW_FIELDS : 0
  const field = body.split('z', place + 1)[place] ?? ''
  return field.length > ROOM_FOR_OPTIONS || field.replace(/y.../g, 'y').length > MAX_SEED_LENGTH
}

/** What a code holds, if it is whole and spelled as `serialize` spells it. No turn is played. */
export function readCode(code: string, maxMoves: number): Result<Recording> {
  const text = code.replace(/\s/g, '')
  const [, version, length = '', rest = ''] = /^([1-9]\d?(?=z)|[12]$)z?(\d*)z?(.*)/.exec(text) ?? []
  if (!version) return refuse('invalid-code', 'This is not a game code.')
  if (+version > 2) return refuseCode('newer-version', `is of a newer version (${version})`)

  const body = rest.slice(0, -CHECKSUM_LENGTH)
  if (hasLongSeed(version, body)) {
    return refuseCode('too-large', `has a seed of more than ${MAX_SEED_LENGTH} characters`)
  }
  const altered = refuseCode('altered-code', 'has been altered')
  if (!rest.endsWith(checksum(body))) {
    // The checksum leaves the length out, so a changed length is not mistaken for a cut.
    return body.length < (+length || 1) ? refuseCode('truncated-code', 'is cut short') : altered
  }
  try {
    const read = version === '2' ? readVersion2(body) : readVersion1(body)
    const options = resolveOptions(read.options)
    if (read.moveCount > maxMoves) {
      return refuseCode(
        'too-many-moves',
        `has ${read.moveCount} moves, and the limit is ${maxMoves}`,
      )
    }
    const recording = { options, history: read.readHistory(), ended: read.ended }
    return writeCode(recording) === text ? { ok: true, value: recording } : altered
  } catch {
    return altered
  }
}
