import { moveDigits } from '../game/internal'
import type { Game } from '../game/types'
import { writeBody } from './code-body'
import { checksum } from './code-digits'

/**
 * The game code: the options and every move as one string of letters and digits. A game has
 * exactly one code, so two games are the same if their codes are.
 */
export function serialize(game: Game): string {
  const body = writeBody(game.options, moveDigits(game))
  return `1z${body.length}z${body}${checksum(body)}`
}
