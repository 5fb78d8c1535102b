// A game of words and emoji as a code for a link: a version, a dot, and JSON in base64url.
import { hasPictures, type MadeGame } from '../made/made-game'
import { checkLength, readGame, readVersion, VERSION } from '../made/schema'
import { readReleasedGame } from '../migrations/made-games'
import { count } from '../site/format'
import { demand, Refusal } from '../site/refusal'

/** More than the longest game that the form allows. */
export const LONGEST_CODE = 20_000

export function codeOf(game: MadeGame): string {
  const faces = game.faces.map(({ name, background }) => ({ name, background }))
  const json = JSON.stringify({ ...game, faces })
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
  const read = readVersion(version) === VERSION ? readGame : readReleasedGame
  const game = read(decode(base64url))
  checkLength(game)
  demand(!hasPictures(game), 'A link cannot hold pictures. Ask for the file.')
  return game
}
