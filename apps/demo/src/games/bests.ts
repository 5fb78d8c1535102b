import * as v from 'valibot'
import { stored, type Stored } from '../site/stored'
import { findBoard } from './boards'
import { OWN_MODES, type Mode } from './modes'

/** The Best of each mode and board, as in `{ "classic 4x4": 20480 }`. */
export type Bests = Record<string, number>

export function bestKey(mode: Mode, boardId: string): string {
  return `${mode} ${boardId}`
}

const Score = v.pipe(v.number(), v.safeInteger(), v.minValue(1))

function isBest([key, score]: [string, unknown]): boolean {
  const board = findBoard(key.split(' ')[1])
  return !!board && OWN_MODES.some((mode) => bestKey(mode, board.id) === key) && v.is(Score, score)
}

/** The sound part of anything that claims to be best scores. */
export const BestsSchema: v.GenericSchema<unknown, Bests> = v.pipe(
  v.unknown(),
  v.transform((json) => Object.fromEntries(Object.entries(json ?? {}).filter(isBest)) as Bests),
)

/** Outside the library, so that the board has them at once. */
export const bests: Stored<Bests> = stored('site:bests:1', BestsSchema, {})

export function raiseBests(scores: Iterable<[key: string, score: number]>): void {
  const known = { ...bests.get() }
  let raised = false
  for (const [key, score] of scores) {
    if (score <= (known[key] ?? 0)) continue
    known[key] = score
    raised = true
  }
  if (raised) bests.set(known)
}
