import { refuse, type ErrorCode, type Result } from '../errors'
import { resolveOptions } from '../game/options'
import type { GameOptions } from '../game/types'
import { checksum, CHECKSUM_LENGTH } from './code-digits'
import { readVersion1 } from './code-version-1'
import { readVersion2, type Recording } from './code-version-2'
import { writeCode } from './serialize'

export function refuseCode(code: ErrorCode, reason: string): Result<never> {
  return refuse(code, `This game code ${reason}.`)
}

function readBody(version: string, body: string): Recording<GameOptions> {
  if (version === '2') return readVersion2(body)
  const [options, history] = readVersion1(body)
  return { options, history, ended: false }
}

/** What a code holds, if it is whole and spelled as `serialize` spells it. No turn is played. */
export function readCode(code: string): Result<Recording> {
  const text = code.replace(/\s/g, '')
  const [, version, length = '', rest = ''] = /^([1-9]\d?(?=z)|[12]$)z?(\d*)z?(.*)/.exec(text) ?? []
  if (!version) return refuse('invalid-code', 'This is not a game code.')
  if (+version > 2) return refuseCode('newer-version', `is of a newer version (${version})`)

  const body = rest.slice(0, -CHECKSUM_LENGTH)
  const altered = refuseCode('altered-code', 'has been altered')
  if (!rest.endsWith(checksum(body))) {
    // The checksum leaves the length out, so a changed length is not mistaken for a cut.
    return body.length < (+length || 1) ? refuseCode('truncated-code', 'is cut short') : altered
  }
  try {
    const read = readBody(version, body)
    const recording = { ...read, options: resolveOptions(read.options) }
    return writeCode(recording) === text ? { ok: true, value: recording } : altered
  } catch {
    return altered
  }
}
