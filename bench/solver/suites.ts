import type { Effort } from '@2048/core/solver'

export interface Suite {
  readonly size: number
  readonly effort: Effort
  readonly games: number
  /** The tiles to report. */
  readonly tiles: readonly number[]
  /** A game ends at this tile, where playing on would take too long. */
  readonly until?: number
  /** For a tile, the least percentage of games that must reach it. */
  readonly targets?: Readonly<Record<number, number>>
  readonly mostCost?: number
}

const tiles = [2048, 4096, 8192, 16384, 32768]

export const SUITES: Readonly<Record<string, Suite>> = {
  fast: {
    size: 4,
    effort: 'fast',
    games: 300,
    tiles,
    targets: { 4096: 98, 8192: 89.7, 16384: 40 },
    mostCost: 100,
  },
  normal: {
    size: 4,
    effort: 'normal',
    games: 200,
    tiles: [2048, 4096, 8192, 16384],
    until: 16384,
    targets: { 8192: 96, 16384: 75 },
    mostCost: 1000,
  },
  deep: { size: 4, effort: 'deep', games: 10, tiles },
  '5x5': {
    size: 5,
    effort: 'fast',
    games: 20,
    tiles: [2048, 4096, 8192, 16384],
    until: 16384,
    targets: { 2048: 95 },
  },
  '3x3': {
    size: 3,
    effort: 'normal',
    games: 500,
    tiles: [128, 256, 512, 1024],
    targets: { 512: 60 },
    mostCost: 1000,
  },
}
