import * as v from 'valibot'
import { BOARDS } from '../games/boards'
import { isFinal } from '../games/counting'
import { boardIdOf, type Entry } from '../games/entry'
import { ALL_MODES } from '../games/modes'
import { oneOf } from '../site/json'
import { stored, type Stored } from '../site/stored'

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

export const FILTER_NAMES = Object.keys(FILTERS) as (keyof typeof FILTERS)[]
export const ORDER_NAMES = Object.keys(ORDERS) as (keyof typeof ORDERS)[]

const ListingSchema = v.object({
  mode: oneOf(['all', ...ALL_MODES]),
  board: oneOf(['all', ...BOARDS.map(({ id }) => id)]),
  filter: oneOf(FILTER_NAMES),
  order: oneOf(ORDER_NAMES),
})

export type Listing = v.InferOutput<typeof ListingSchema>

/** For the tab, so that Back from a replay finds the list as it was. */
export const listing: Stored<Listing> = stored(
  'site:listing:1',
  ListingSchema,
  v.parse(ListingSchema, {}),
  'sessionStorage',
)

export function listGames(games: Entry[], { mode, board, filter, order }: Listing): Entry[] {
  const passes: (game: Entry) => boolean = FILTERS[filter]
  return games
    .filter((game) => mode === 'all' || game.mode === mode)
    .filter((game) => (board === 'all' || boardIdOf(game) === board) && passes(game))
    .sort(ORDERS[order])
}
