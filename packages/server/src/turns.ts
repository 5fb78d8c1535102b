// What a player's code adds to the game that the server has. It reaches into the engine, because
// `deserialize` would replay the whole game for every few turns.
import { endGame, type Game } from '@2048/core'
import { countTurns, internalOf, readCode, replay, rescuesOf } from '@2048/core/internal'
import { MAX_TURNS } from './limits'
import { Refusal } from './refusal'

/** What a code holds. None of its turns has been played. */
export interface Turns {
  code: string
  options: Game['options']
  /** Spelled so that a game's starts with that of each earlier position. */
  history: string
  ended: boolean
}

/** Reads the server's own code. */
export function turnsOf(code: string): Turns {
  const read = readCode(code, { maxMoves: MAX_TURNS, expected: undefined })
  if (read.ok) return { ...read.value, code }
  throw new Error(`A stored code is damaged: ${read.error.message}`)
}

/** Reads a player's. Refuses one that is damaged, too long, or not dealt as `expected`. */
export function readTurns(code: string, expected: Game['options']): Turns {
  const read = readCode(code, { maxMoves: MAX_TURNS, expected })
  // But for white space, a code that reads is spelled as `serialize` spells it.
  if (read.ok) return { ...read.value, code: code.replace(/\s/g, '') }
  const isLong = ['too-many-moves', 'too-large'].includes(read.error.code)
  throw new Refusal(isLong ? 'too-large' : 'invalid-code', read.error.message)
}

/** Whether `later` has all of `earlier`. An ending counts as a last turn. */
export function continues(later: Turns, earlier: Turns): boolean {
  return earlier.ended
    ? later.ended && later.history === earlier.history
    : later.history.startsWith(earlier.history)
}

/** A game as JSON, without the options and the history, which its code has. */
export function positionOf(game: Game): string {
  const internal = { ...internalOf(game), moves: '', checkpoints: [] }
  return JSON.stringify({ ...game, options: undefined, internal })
}

/** Plays on from the position after the `held` turns. The result has no past to undo or serialize. */
export function playOn(position: string, held: Turns, sent: Turns): Game {
  const game: Game = { ...(JSON.parse(position) as Game), options: held.options }
  const fresh = sent.history.slice(held.history.length)
  const moveCount = game.moveCount + countTurns(fresh)
  const next = replay(game, fresh, moveCount)
  if (next.moveCount < moveCount) {
    throw new Refusal('invalid-code', `Turn ${next.moveCount + 1} is against the rules.`)
  }
  return sent.ended ? endGame(next) : next
}

/** Whether a slide can be played, at once or after a power-up. */
export function canGoOn(game: Game): boolean {
  return game.moveCount < MAX_TURNS && (!game.over || rescuesOf(game).length > 0)
}
