import { createGame, serialize } from '@2048/core'
import { playOn } from '../../../packages/core/test/boards'
import { entryOf, fingerprint } from '../src/games/entry'

export const played = (seed, moves = Infinity, options = {}) =>
  playOn(createGame({ seed, ...options }), moves)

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
