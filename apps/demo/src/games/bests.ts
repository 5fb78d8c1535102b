import { stored, type Stored } from '../site/stored'
import { isOwnMode, type Mode } from './modes'

/** The board's Best for each mode and size, as in `{ "classic 4x4": 20480 }`. */
export type Bests = Record<string, number>

export function bestKey(game: { mode: Mode; rows: number; columns: number }): string {
  return `${game.mode} ${game.rows}x${game.columns}`
}

/** The sound part of anything that claims to be best scores. */
export function readBests(json: unknown): Bests {
  const isSound = ([key, score]: [string, unknown]): boolean =>
    isOwnMode(key.replace(/ [3-8]x[3-8]$/, '')) &&
    key.includes(' ') &&
    Number.isSafeInteger(score) &&
    (score as number) > 0
  return Object.fromEntries(Object.entries(json ?? {}).filter(isSound)) as Bests
}

/** Outside the library, so that the board has them at once. */
export const bests: Stored<Bests> = stored('site:bests:1', readBests)

export function raiseBests(scores: Iterable<[key: string, score: number]>): void {
  const known = bests.get()
  let raised = false
  for (const [key, score] of scores) {
    if (score <= (known[key] ?? 0)) continue
    known[key] = score
    raised = true
  }
  if (raised) bests.set(known)
}
