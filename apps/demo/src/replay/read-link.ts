import { parseLink, serialize, type Game, type Result } from '@2048/react/core'
import { gameTextOf } from '../games/challenge-link'

/** A game, with its code as the site writes it. */
export interface Opened {
  game: Game
  code: string
}

export function readLink(text: string): Result<Opened> {
  const result = parseLink(gameTextOf(text))
  return result.ok
    ? { ok: true, value: { game: result.value, code: serialize(result.value) } }
    : result
}
