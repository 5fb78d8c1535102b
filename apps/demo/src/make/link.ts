// A game of words and emoji as a code for a link: a version, a dot, and JSON in base64url.
import { count } from '../site/format'
import {
  checkVersion,
  demand,
  hasPictures,
  readGame,
  Refusal,
  VERSION,
  type MadeGame,
} from './made-game'

/** More than the longest game that the form allows. */
export const LONGEST_CODE = 20_000

export function codeOf({ title, faces, rows, columns, merge, walls }: MadeGame): string {
  const json = JSON.stringify({ title, faces, rows, columns, merge, walls })
  const base64 = btoa(String.fromCharCode(...new TextEncoder().encode(json)))
  return `${VERSION}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`
}

function decode(base64url: string): unknown {
  try {
    const binary = atob(base64url.replaceAll('-', '+').replaceAll('_', '/'))
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0))
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes))
  } catch {
    throw new Refusal('It is cut short or damaged. Copy the whole link.')
  }
}

/** What follows the code, such as the full stop of a sentence, is left out. Throws a `Refusal`. */
export function readCode(code: string): MadeGame {
  demand(code.length <= LONGEST_CODE, `It is over ${count(LONGEST_CODE)} characters long.`)
  const [, version, base64url = ''] = /^(\d+)\.([\w-]*)/.exec(code) ?? []
  checkVersion(version)
  const game = readGame(decode(base64url))
  demand(!hasPictures(game), 'A link cannot hold pictures. Ask for the file.')
  return game
}
