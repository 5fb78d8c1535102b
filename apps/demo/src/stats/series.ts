import { createGame, levelOf, valueOfLevel } from '@2048/react/core'
import type { Board } from '../games/boards'
import type { Entry } from '../games/entry'

/** A game, or the average of a run of games. */
export interface Point {
  /** When the first and the last were played. */
  from: number
  to: number
  games: number
  value: number
}

/** More could not be told apart on a phone, or listened to. */
const MOST_POINTS = 40

/** A daily belongs to its own day, however long after midnight it ended. */
export function chartedAt({ day, playedAt }: Entry): number {
  return day ? Date.parse(`${day}T12:00`) : playedAt
}

/** A figure over time, of games that come earliest first. Those without one are left out. */
export function seriesOf(games: Entry[], figure: (game: Entry) => number | undefined): Point[] {
  const known = games.filter((game) => figure(game) !== undefined)
  const length = Math.min(known.length, MOST_POINTS)
  const start = (index: number): number => Math.floor((index * known.length) / length)
  return Array.from({ length }, (_, index) => {
    const run = known.slice(start(index), start(index + 1))
    const sum = run.reduce((total, game) => total + figure(game)!, 0)
    const value = Math.round(sum / run.length)
    return { from: chartedAt(run[0]!), to: chartedAt(run.at(-1)!), games: run.length, value }
  })
}

export interface TileCount {
  tile: number
  games: number
  /** Whether that tile wins. */
  won: boolean
}

/** How many games of one board ended on each level, from the highest reached to the lowest. */
export function topTilesOf(games: Entry[], { rules }: Board): TileCount[] {
  const { options } = createGame(rules)
  const counts = new Map<number, number>()
  for (const { topTile } of games) {
    const level = levelOf(topTile, options)
    counts.set(level, (counts.get(level) ?? 0) + 1)
  }
  const [highest, lowest] = [Math.max(...counts.keys()), Math.min(...counts.keys())]
  return Array.from({ length: highest - lowest + 1 }, (_, index) => {
    const tile = valueOfLevel(highest - index, options)
    return { tile, games: counts.get(highest - index) ?? 0, won: tile >= options.target }
  })
}

/** A round number, with a round half, that is at least `value`. */
export function roundUp(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(value, 10)))
  return [1, 2, 3, 4, 6, 8, 10].map((step) => step * unit).find((top) => top >= value)!
}
