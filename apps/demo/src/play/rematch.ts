import { dealerOf } from '../games/boards'
import type { SentGame } from '../games/challenge'
import { kindOf, MODES } from '../games/modes'
import { hashOf } from './address'

/** The address of a new deal with the rules of a challenge. Its own deal is spent for the friend. */
export function rematchHash({ game, timed }: SentGame): string {
  const kind = timed ? 'timed' : kindOf(game).mode
  const dealer = dealerOf(game)
  const route = { mode: MODES[kind].boards ? kind : 'classic', board: dealer?.successor ?? dealer }
  return [hashOf(route), 'rematch'].filter(Boolean).join('&')
}
