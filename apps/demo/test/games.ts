import { createGame, legalMoves, move, rewind, serialize } from '@2048/core'
import { playOn } from '../../../packages/core/test/boards'
import { entryOf, fingerprint } from '../src/games/entry'

export const played = (seed, moves = Infinity, options = {}) =>
  playOn(createGame({ seed, ...options }), moves)

/** The same deal as `game`, played another way from move `from` on, for `moves` moves more. */
export function branch(game, from, moves = Infinity) {
  const fork = rewind(game, from)
  const taken = rewind(game, from + 1).lastMove.direction
  const other = legalMoves(fork).find((direction) => direction !== taken)
  return playOn(move(fork, other), moves)
}

export const codes = (games) => games.map((game) => game.code ?? serialize(game)).sort()

const NOTES = { mode: 'classic', startedAt: 1000, playedAt: 2000, aids: [] }

export const entry = (game, notes = {}) => entryOf(game, { ...NOTES, ...notes })

/** What a board notes when it has gone from `before` to `game`. */
export const progress = (before, game, notes) => ({
  entry: entry(game, notes),
  replaces: [fingerprint(serialize(before))],
})

export const fileGame = (game, notes = {}) => ({ ...NOTES, code: serialize(game), ...notes })

export const fileText = (games, bests = {}) =>
  JSON.stringify({ format: '2048-library', version: 1, games, bests })
