import { historyOf, internalOf } from '../game/internal'
import type { Game } from '../game/types'
import { checksum } from './code-digits'
import { writeVersion1 } from './code-version-1'
import { writeVersion2, type Recording } from './code-version-2'
import { writeTags } from './code-version-3'

/** The code that docs/reference/game-code-format.md specifies, in the first version that can hold the game. */
export function writeCode(recording: Recording): string {
  const { options, history, ended } = recording
  const tags = writeTags(options)
  const version = tags ? 3 : options.moveLimit || options.powerUps || ended ? 2 : 1
  const body = version === 1 ? writeVersion1(options, history) : tags + writeVersion2(recording)
  return `${version}z${body.length}z${body}${checksum(body)}`
}

/**
 * The game code: the options and every turn as one string of letters and digits. A game has
 * exactly one code, so two games are the same if their codes are. It throws for a contest's round,
 * whose seed is on the server.
 */
export function serialize(game: Game): string {
  if (internalOf(game).spawns) throw new TypeError("Only the contest has a round's code.")
  const ended = internalOf(game).ended === true
  return writeCode({ options: game.options, history: historyOf(game), ended })
}
