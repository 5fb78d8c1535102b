import { readBest } from './envelope'

/** How many sets of options one `storageKey` keeps. */
const MAX_SLOTS = 50
export const BEST = ':best'
export const GAME = ':game'

/** The start of every key of a slot. `identity` ends with the seed and the start grid. */
export function slotName(storageKey: string, identity: unknown[]): string {
  return `g2048:${JSON.stringify([storageKey, ...identity])}`
}

/** The lowest goes first: slots with a seed or a start grid, then the longest unplayed. */
function worth(slot: string): number {
  const ordinary = slot.endsWith('null,null]') ? 2 ** 48 : 0
  try {
    return ordinary + readBest(localStorage.getItem(slot + BEST)!).playedAt
  } catch {
    return ordinary
  }
}

/** Removes slots of this `storageKey` until `slot` fits within the bound. */
export function makeRoom(storageKey: string, slot: string): void {
  const prefix = `${slotName(storageKey, []).slice(0, -1)},`
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix))
  const surplus = keys
    .filter((key) => key.endsWith(BEST) && key !== slot + BEST)
    .map((key) => key.slice(0, -BEST.length))
    .sort((a, b) => worth(b) - worth(a))
    .slice(MAX_SLOTS - 1)
  for (const key of keys) {
    if (surplus.some((old) => key.startsWith(old))) localStorage.removeItem(key)
  }
}
