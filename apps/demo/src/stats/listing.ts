import { findBoard } from '../games/boards'
import { boardIdOf, type Entry } from '../games/entry'
import { MODES, type Mode } from '../games/modes'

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
  /** A board's id, or `all`. */
  board: string
  filter: keyof typeof FILTERS
  order: keyof typeof ORDERS
}

export function readListing(json: unknown): Listing {
  const { mode, board, filter, order } = { ...(json as Listing) }
  return {
    mode: Object.hasOwn(MODES, mode) ? mode : 'all',
    board: findBoard(board)?.id ?? 'all',
    filter: Object.hasOwn(FILTERS, filter) ? filter : 'All games',
    order: Object.hasOwn(ORDERS, order) ? order : 'Newest',
  }
}

export function listGames(games: Entry[], { mode, board, filter, order }: Listing): Entry[] {
  const passes: (game: Entry) => boolean = FILTERS[filter]
  return games
    .filter((game) => mode === 'all' || game.mode === mode)
    .filter((game) => (board === 'all' || boardIdOf(game) === board) && passes(game))
    .sort(ORDERS[order])
}
