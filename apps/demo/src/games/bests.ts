import { stored, type Stored } from '../site/stored'
import { findBoard } from './boards'
import { boardIdOf, isListed, isRanked, withoutRetries, type Entry } from './entry'
import { OWN_MODES, type Mode } from './modes'

/** The Best of each mode and board, as in `{ "classic 4x4": 20480 }`. */
export type Bests = Record<string, number>

export function bestKey(mode: Mode, boardId: string): string {
  return `${mode} ${boardId}`
}

/** The sound part of anything that claims to be best scores. */
export function readBests(json: unknown): Bests {
  const isSound = ([key, score]: [string, unknown]): boolean => {
    const board = findBoard(key.split(' ')[1])
    const isKnown = !!board && OWN_MODES.some((mode) => bestKey(mode, board.id) === key)
    return isKnown && Number.isSafeInteger(score) && (score as number) > 0
  }
  return Object.fromEntries(Object.entries(json ?? {}).filter(isSound)) as Bests
}

/** Outside the library, so that the board has them at once. */
export const bests: Stored<Bests> = stored('site:bests:1', readBests)

/** The Bests that these games account for. */
export function bestsOf(entries: Entry[]): Bests {
  const scores: Bests = {}
  for (const entry of withoutRetries(entries).filter(isListed).filter(isRanked)) {
    const key = bestKey(entry.mode, boardIdOf(entry))
    scores[key] = Math.max(scores[key] ?? 0, entry.score)
  }
  return scores
}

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
