import type { GameOptions } from '@2048/core'
import type { Effort } from '@2048/core/solver'

export interface Suite {
  readonly options: GameOptions
  readonly effort: Effort
  readonly games: number
  /** The tiles to report. */
  readonly tiles: readonly number[]
  /** A game ends at this tile, where playing on would take too long. */
  readonly until?: number
}

const TO_16384 = [2048, 4096, 8192, 16384]

export const SUITES: Readonly<Record<string, Suite>> = {
  fast: { options: { size: 4 }, effort: 'fast', games: 100, tiles: [...TO_16384, 32768] },
  normal: { options: { size: 4 }, effort: 'normal', games: 100, tiles: TO_16384, until: 16384 },
  deep: { options: { size: 4 }, effort: 'deep', games: 10, tiles: [...TO_16384, 32768] },
  '5x5': { options: { size: 5 }, effort: 'fast', games: 10, tiles: TO_16384, until: 16384 },
  '3x3': { options: { size: 3 }, effort: 'normal', games: 200, tiles: [128, 256, 512, 1024] },
  fibonacci: {
    options: { size: 4, merge: 'fibonacci' },
    effort: 'normal',
    games: 50,
    tiles: [2584],
    until: 2584,
  },
  wall: {
    options: { size: 5, walls: [{ row: 2, column: 2 }] },
    effort: 'normal',
    games: 50,
    tiles: [2048],
    until: 2048,
  },
}
