import type { Entry } from '../games/entry'
import { MODE_NAMES, type Mode } from '../games/modes'

export const FILTERS = {
  'All games': () => true,
  Starred: ({ starred }) => !!starred,
  Unfinished: ({ over }) => !over,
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
  filter: keyof typeof FILTERS
  order: keyof typeof ORDERS
}

export function readListing(json: unknown): Listing {
  const { mode, filter, order } = { ...(json as Listing) }
  return {
    mode: Object.hasOwn(MODE_NAMES, mode) ? mode : 'all',
    filter: Object.hasOwn(FILTERS, filter) ? filter : 'All games',
    order: Object.hasOwn(ORDERS, order) ? order : 'Newest',
  }
}

export function listGames(games: Entry[], { mode, filter, order }: Listing): Entry[] {
  const passes: (game: Entry) => boolean = FILTERS[filter]
  return games
    .filter((game) => (mode === 'all' || game.mode === mode) && passes(game))
    .sort(ORDERS[order])
}
