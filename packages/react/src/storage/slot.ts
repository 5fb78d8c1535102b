// One round of talk with a storage about one slot: read, merge, and write what the storage lacks.
import { getTexts, type GameStorage, type Steps } from './adapter'
import { BEST, createEntry, GAME, mergeText, needsWrite, takeStored, writeEntry } from './entry'
import type { Entry, Format } from './entry'
import { slotOf } from './envelope'
import { LOCAL } from './local'
import type { PendingWrite, PendingWrites } from './pending'

/** How often in a row `replaceItem` may refuse, before that counts as a failure. */
const MAX_REFUSALS = 5

/** The keys that one set of options is saved under, and where they are. */
export interface Slot {
  readonly name: string
  /** The best score, and then the game unless the host keeps it. */
  readonly entries: Entry[]
  readonly pending: PendingWrites
  /** The host's latest, since it may pass a new object with each render. */
  getStorage(): GameStorage
  /** The entries may have learnt something. */
  onRead?(): void
  onUnreadable(cause: unknown): void
}

/** The write under way for each slot in the page. It outlives the board that began it. */
const writes = /* @__PURE__ */ new Map<string, Promise<void>>()

export function* read(slot: Slot): Steps {
  const keys = slot.entries.map(({ key }) => key)
  const texts = yield* getTexts(slot.getStorage(), keys)
  slot.entries.forEach((entry, index) => {
    try {
      takeStored(entry, texts[index]!)
    } catch (cause) {
      slot.onUnreadable(cause)
    }
  })
  slot.onRead?.()
}

function* writeEntries(slot: Slot): Steps<boolean> {
  // The game is written first, so that another writer has the least time to come between.
  for (const entry of [...slot.entries].reverse()) {
    if (needsWrite(entry) && !(yield* writeEntry(entry, slot.getStorage()))) return false
  }
  return true
}

/** A write begins with a read, so that it never replaces a game that it has not seen. */
export function* readAndWrite(slot: Slot): Steps {
  const id = `${slot.getStorage() === LOCAL}:${slot.name}`
  while (writes.has(id)) yield writes.get(id)
  let release!: () => void
  writes.set(id, new Promise((resolve) => (release = resolve)))
  try {
    for (let refusals = 0; refusals < MAX_REFUSALS; refusals++) {
      yield* read(slot)
      if (yield* writeEntries(slot)) return
    }
    throw new Error(`replaceItem refused ${MAX_REFUSALS} times in a row. Is getItem cached?`)
  } finally {
    writes.delete(id)
    release()
  }
}

/** Merges in those of the writes that are for the slot, and returns them. */
export function adopt(slot: Slot, pending: PendingWrite[]): PendingWrite[] {
  return pending.filter(({ key, text }) => {
    const entry = slot.entries.find((one) => one.key === key)
    try {
      return entry && mergeText(entry, text)
    } catch {
      // It may be of a newer release, and is left for that one to send.
      return false
    }
  })
}

/** Sends writes for keys that the board does not have open, such as those of other options. */
export function* sendPending(slot: Slot, pending: PendingWrite[]): Steps {
  for (const write of pending) {
    const format: Format<unknown> = write.key.endsWith(':game') ? GAME : BEST
    const entries = [createEntry(write.key, format)]
    const other = { ...slot, name: slotOf(write.key), entries, onRead: undefined }
    if (!adopt(other, [write]).length) continue
    yield* readAndWrite(other)
    slot.pending.remove(write)
  }
}
