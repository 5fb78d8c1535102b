import type { Steps } from './steps'

/**
 * The last write under way for each slot. It is shared by the page, because a write outlives the
 * game that began it, and the next game to mount may bring a new adapter object for the same slot.
 */
const lastWrites = /* @__PURE__ */ new Map<string, Promise<void>>()

/** What a read of the slot must wait for, if anything. */
export function writesTo(slot: string): Promise<void> | undefined {
  return lastWrites.get(slot)
}

/** Does `write` once the slot's earlier writes have ended, however they did. */
export function* inTurn(slot: string, write: Steps): Steps {
  const earlier = writesTo(slot)
  let release!: () => void
  const mine = new Promise<void>((resolve) => (release = resolve))
  lastWrites.set(slot, mine)
  try {
    yield earlier
    yield* write
  } finally {
    if (writesTo(slot) === mine) lastWrites.delete(slot)
    release()
  }
}
