import { historyOf, internalOf } from '../game/internal'
import type { Game, ResolvedOptions } from '../game/types'
import type { Recording } from './code-version-2'
import { writeCode } from './serialize'

/** Some turns of a game, and whether it was ended after them. */
export type Turns = Pick<Recording, 'history' | 'ended'>

/**
 * Options are compared as a code and not as JSON, because a host's database may reorder their keys.
 */
const dealOf = (options: ResolvedOptions): string =>
  writeCode({ options, history: '', ended: false })

const turnsOf = (game: Game): Turns => ({
  history: historyOf(game),
  ended: !!internalOf(game).ended,
})

/** The rule of `hasAllTurns`, for two runs of turns that begin at the same position. */
export function includesTurns(turns: Turns, other: Turns): boolean {
  return other.ended
    ? turns.ended && turns.history === other.history
    : turns.history.startsWith(other.history)
}

/**
 * Whether `game` was dealt as `other` was, and has every turn of `other` in the same order. A game
 * has all of its own turns. An ending by `endGame` counts as a last turn.
 */
export function hasAllTurns(game: Game, other: Game): boolean {
  if (game.moveCount < other.moveCount || game.options.seed !== other.options.seed) return false
  return (
    includesTurns(turnsOf(game), turnsOf(other)) &&
    (game.options === other.options || dealOf(game.options) === dealOf(other.options))
  )
}
