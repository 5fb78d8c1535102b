import { refuse, type ErrorCode, type Result } from '../errors'
import { MAX_SEED_LENGTH, OPTION_NAMES, resolveOptions } from '../game/options'
import type { ResolvedOptions } from '../game/types'
import { CLASSIC } from '../merge-rules'
import { checksum, CHECKSUM_LENGTH } from './code-digits'
import { readVersion1, type Body } from './code-version-1'
import { NEW_FIELDS, readVersion2, type Recording } from './code-version-2'
import { readVersion3, splitTags } from './code-version-3'
import { writeCode } from './serialize'

/**
 * Each character of a seed takes up to four in a code. The rest of the room is for the other
 * fields.
 */
const ROOM_FOR_OPTIONS = 5 * MAX_SEED_LENGTH
/**
 * A slide takes 0.35 characters, and a power-up about 7. On average a charge takes a slide to earn,
 * so a turn needs less than this.
 */
const ROOM_FOR_A_TURN = 5

/** What the caller asks of a code. */
export interface Demands {
  readonly maxMoves: number
  /** How the game must have begun. Without a seed, any seed will do. */
  readonly expected: Partial<ResolvedOptions> | undefined
}

interface Version {
  /** `undefined` for a body with something of a later release in it. */
  read(body: string): Body | undefined
  /** The seed, still escaped. */
  seedOf(body: string): string | undefined
}

const fieldOf = (body: string, place: number): string | undefined =>
  body.split('z', place + 1)[place]

const VERSIONS: Record<string, Version> = {
  1: { read: (body) => readVersion1(body, CLASSIC), seedOf: (body) => fieldOf(body, 0) },
  2: { read: (body) => readVersion2(body, CLASSIC), seedOf: (body) => fieldOf(body, NEW_FIELDS) },
  3: { read: readVersion3, seedOf: (body) => fieldOf(splitTags(body)[1], NEW_FIELDS) },
}

/** The fields of any version up to its number of slides. */
const SLIDE_COUNT = /^\s*(?:1z[^z]*z|(?:2z[^z]*z|3z(?:[^z]+z)+z)(?:[^z]*z){5})[^z]*z(\d+)z/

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
  // `too-many-moves` is the more useful answer, so it wins when the code's start gives the count.
  const start = typeof text === 'string' ? text.slice(0, ROOM_FOR_OPTIONS) : ''
  const slides = Number(SLIDE_COUNT.exec(start)?.[1])
  if (slides > maxMoves) {
    return refuseCode('too-many-moves', `has more moves than the limit of ${maxMoves}`)
  }
  return refuseCode('too-large', `has ${text.length} characters, and the limit is ${limit}`)
}

/** The name of an option that is not as expected. */
function findUnexpected(
  options: ResolvedOptions,
  expected: Partial<ResolvedOptions>,
): string | undefined {
  const wanted = { ...expected, seed: expected.seed ?? options.seed }
  // These are named first, since they change the defaults of others.
  return (['merge', 'startGrid', ...OPTION_NAMES] as const).find(
    (name) =>
      options[name] !== wanted[name] &&
      JSON.stringify(options[name]) !== JSON.stringify(wanted[name]),
  )
}

function isLongSeed(field: string = ''): boolean {
  return field.length > ROOM_FOR_OPTIONS || field.replace(/y.../g, 'y').length > MAX_SEED_LENGTH
}

/** What a code holds, if it is whole and spelled as `serialize` spells it. No turn is played. */
export function readCode(code: string, { maxMoves, expected }: Demands): Result<Recording> {
  const text = code.replace(/\s/g, '')
  const [, version, length = '', rest = ''] =
    /^([1-9]\d?(?=z)|[123]$)z?(\d*)z?(.*)/.exec(text) ?? []
  if (!version) return refuse('invalid-code', 'This is not a game code.')
  const format = VERSIONS[version]
  if (!format) return refuseCode('newer-version', `is of a newer version (${version})`)

  const body = rest.slice(0, -CHECKSUM_LENGTH)
  if (isLongSeed(format.seedOf(body))) {
    return refuseCode('too-large', `has a seed of more than ${MAX_SEED_LENGTH} characters`)
  }
  const altered = refuseCode('altered-code', 'has been altered')
  if (!rest.endsWith(checksum(body))) {
    // The checksum does not cover the length field. So a whole code with a wrong length does not
    // come here, and is reported as altered.
    return body.length < (+length || 1) ? refuseCode('truncated-code', 'is cut short') : altered
  }
  try {
    const read = format.read(body)
    if (!read) return refuseCode('newer-version', 'has a rule of a newer version')
    const options = resolveOptions(read.options)
    if (read.moveCount > maxMoves) {
      return refuseCode(
        'too-many-moves',
        `has ${read.moveCount} moves, and the limit is ${maxMoves}`,
      )
    }
    const unexpected = expected && findUnexpected(options, expected)
    if (unexpected) return refuseCode('unexpected-start', `began with an unexpected ${unexpected}`)
    const recording = { options, history: read.readHistory(), ended: read.ended }
    return writeCode(recording) === text ? { ok: true, value: recording } : altered
  } catch {
    return altered
  }
}
