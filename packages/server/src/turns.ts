// What a player's code adds to the game that the server has. This file alone reaches into the
// engine: `deserialize` would replay the whole game for every few turns.
import { endGame, endReason, type Game } from '@2048/core'
import { countTurns, historyOf, internalOf, readCode, replay, rescuesOf } from '@2048/core/internal'
import { MAX_TURNS } from './limits'
import { Refusal } from './refusal'

/** The turns of a code, none of which has been played yet. */
export interface Turns {
  /** Spelled so that a game's starts with that of each earlier position. */
  history: string
  ended: boolean
}

/** Refuses a code that is damaged, too long, or not dealt as `expected`. */
export function readTurns(code: string, expected?: Game['options']): Turns {
  const read = readCode(code, { maxMoves: MAX_TURNS, expected })
  if (read.ok) return read.value
  const isLong = ['too-many-moves', 'too-large'].includes(read.error.code)
  throw new Refusal(isLong ? 'too-large' : 'invalid-code', read.error.message)
}

export function turnsOf(game: Game): Turns {
  return { history: historyOf(game), ended: endReason(game) === 'ended' }
}

/** A game as JSON, without the boards that only undo needs, which grow with its length. */
export function toJson(game: Game): string {
  const internal = { ...internalOf(game), moves: historyOf(game), checkpoints: [] }
  return JSON.stringify({ ...game, internal })
}

/** Whether `later` has all of `earlier`. An ending counts as a last turn. */
export function continues(later: Turns, earlier: Turns): boolean {
  return earlier.ended
    ? later.ended && later.history === earlier.history
    : later.history.startsWith(earlier.history)
}

/** Plays those of `turns` that come after the game's own. */
export function playOn(game: Game, turns: Turns): Game {
  const fresh = turns.history.slice(historyOf(game).length)
  const moveCount = game.moveCount + countTurns(fresh)
  const next = replay(game, fresh, moveCount)
  if (next.moveCount < moveCount) {
    throw new Refusal('invalid-code', `Turn ${next.moveCount + 1} is against the rules.`)
  }
  return turns.ended ? endGame(next) : next
}

/** Whether a slide can be played, at once or after a power-up. */
export function canGoOn(game: Game): boolean {
  return game.moveCount < MAX_TURNS && (!game.over || rescuesOf(game).length > 0)
}
