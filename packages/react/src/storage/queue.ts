import type { GameStorage } from './adapter'
import type { Steps } from './steps'

/**
 * The last write under way for each slot. It is shared by the page, because a write outlives the
 * game that began it, and the next game to mount may bring a new adapter object for the same slot.
 */
const lastWrites = /* @__PURE__ */ new Map<string, Promise<void>>()

/** For each slot of an adapter, what tries again the write that a game failed as it unmounted. */
const debts = /* @__PURE__ */ new WeakMap<GameStorage, Map<string, () => void>>()

export function leaveDebt(storage: GameStorage, slot: string, retry: () => void): void {
  debts.set(storage, new Map(debts.get(storage)).set(slot, retry))
}

/** Waits for the slot's writes, and for one more try at the last if it failed. */
export function* afterWrites(storage: GameStorage, slot: string): Steps {
  yield lastWrites.get(slot)
  const retry = debts.get(storage)?.get(slot)
  if (!retry) return
  debts.get(storage)!.delete(slot)
  retry()
  yield lastWrites.get(slot)
}

/** Does `write` once the slot's earlier writes have ended, however they did. */
export function* inTurn(slot: string, write: Steps): Steps {
  const earlier = lastWrites.get(slot)
  let release!: () => void
  const mine = new Promise<void>((resolve) => (release = resolve))
  lastWrites.set(slot, mine)
  try {
    yield earlier
    yield* write
  } finally {
    if (lastWrites.get(slot) === mine) lastWrites.delete(slot)
    release()
  }
}
