import { internalOf, type Internal } from './internal'
import type { EndReason, Game } from './types'

/**
 * Ends a game, as when time is up or the player retires. It is no turn, and `undo` takes it back.
 * A game that was ended already comes back as the same reference.
 */
export function endGame(game: Game): Game {
  const before = internalOf(game)
  if (before.ended) return game
  const internal: Internal = { ...before, ended: true }
  return { ...game, over: true, lastMove: null, internal }
}

/** Why a game is over: the first of `'ended'`, `'move-limit'` and `'stuck'` that applies. */
export function endReason(game: Game): EndReason | null {
  if (!game.over) return null
  if (internalOf(game).ended) return 'ended'
  return game.moveCount === game.options.moveLimit ? 'move-limit' : 'stuck'
}
