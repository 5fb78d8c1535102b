import { historyOf, internalOf } from '../game/internal'
import type { Game, ResolvedOptions } from '../game/types'
import { writeCode } from './serialize'

/** Options have one spelling as a code, whereas a host's database may reorder the keys of JSON. */
const dealOf = (options: ResolvedOptions): string =>
  writeCode({ options, history: '', ended: false })

/**
 * Whether `game` was dealt as `other` was, and has every turn of `other` in the same order. A game
 * has all of its own turns. An ending by `endGame` counts as a last turn.
 */
export function hasAllTurns(game: Game, other: Game): boolean {
  if (game.moveCount < other.moveCount || game.options.seed !== other.options.seed) return false
  if (internalOf(other).ended && !(internalOf(game).ended && game.moveCount === other.moveCount)) {
    return false
  }
  return (
    historyOf(game).startsWith(historyOf(other)) &&
    (game.options === other.options || dealOf(game.options) === dealOf(other.options))
  )
}
