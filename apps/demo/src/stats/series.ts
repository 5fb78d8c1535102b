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

/** A figure over time, of games that come earliest first. Those without one are left out. */
export function seriesOf(games: Entry[], figure: (game: Entry) => number | undefined): Point[] {
  const known = games.filter((game) => figure(game) !== undefined)
  const length = Math.min(known.length, MOST_POINTS)
  const start = (index: number): number => Math.floor((index * known.length) / length)
  return Array.from({ length }, (_, index) => {
    const run = known.slice(start(index), start(index + 1))
    const sum = run.reduce((total, game) => total + figure(game)!, 0)
    const value = Math.round(sum / run.length)
    return { from: run[0]!.playedAt, to: run.at(-1)!.playedAt, games: run.length, value }
  })
}

/** How many games ended on each top tile, the highest first. */
export function topTilesOf(games: Entry[]): [tile: number, games: number][] {
  const counts = new Map<number, number>()
  for (const { topTile } of games) counts.set(topTile, (counts.get(topTile) ?? 0) + 1)
  return [...counts].sort(([a], [b]) => b - a)
}

/** A round number, with a round half, that is at least `value`. */
export function roundUp(value: number): number {
  const unit = 10 ** Math.floor(Math.log10(Math.max(value, 10)))
  return [1, 2, 3, 4, 6, 8, 10].map((step) => step * unit).find((top) => top >= value)!
}
