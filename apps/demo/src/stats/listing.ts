import * as v from 'valibot'
import { BOARDS } from '../games/boards'
import { boardIdOf, isFinal, type Entry } from '../games/entry'
import { ALL_MODES, type Mode } from '../games/modes'

export const FILTERS = {
  'All games': () => true,
  Starred: ({ starred }) => !!starred,
  Unfinished: (game) => !isFinal(game),
  Won: ({ won }) => won,
  Unaided: ({ aids }) => !aids.length,
} satisfies Record<string, (game: Entry) => boolean>

export const ORDERS = {
  Newest: (a, b) => b.playedAt - a.playedAt,
  Oldest: (a, b) => a.playedAt - b.playedAt,
  'Top score': (a, b) => b.score - a.score,
  'Top tile': (a, b) => b.topTile - a.topTile || b.score - a.score,
  Accuracy: (a, b) => (b.accuracy ?? -1) - (a.accuracy ?? -1),
} satisfies Record<string, (a: Entry, b: Entry) => number>

export interface Listing {
  mode: Mode | 'all'
  /** A board's id, or `all`. */
  board: string
  filter: keyof typeof FILTERS
  order: keyof typeof ORDERS
}

/** One of `choices`, or else the first. */
const oneOf = <T extends string>(choices: T[]) => v.fallback(v.picklist(choices), choices[0]!)

const StoredListing = v.object({
  mode: oneOf<Listing['mode']>(['all', ...ALL_MODES]),
  board: oneOf(['all', ...BOARDS.map(({ id }) => id)]),
  filter: oneOf(Object.keys(FILTERS) as Listing['filter'][]),
  order: oneOf(Object.keys(ORDERS) as Listing['order'][]),
})

export function readListing(json: unknown): Listing {
  return v.parse(StoredListing, { ...json! })
}

export function listGames(games: Entry[], { mode, board, filter, order }: Listing): Entry[] {
  const passes: (game: Entry) => boolean = FILTERS[filter]
  return games
    .filter((game) => mode === 'all' || game.mode === mode)
    .filter((game) => (board === 'all' || boardIdOf(game) === board) && passes(game))
    .sort(ORDERS[order])
}
