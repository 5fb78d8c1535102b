// How one slot is read and written: read, merge, and write what the storage lacks.
import { getTexts, type GameStorage, type Steps } from './adapter'
import { BEST, createEntry, GAME, mergeText, needsWrite, takeStored, writeEntry } from './entry'
import type { Entry, Format } from './entry'
import { slotOf } from './envelope'
import { LOCAL } from './local'
import type { PendingWrite, PendingWrites } from './pending'

/** How often in a row `replaceItem` may refuse, before that counts as a failure. */
const MAX_REFUSALS = 5

/** Where one player's games are saved. */
export interface Target {
  readonly storageKey: string
  readonly pending: PendingWrites
  /** The host's latest, since it may pass a new object with each render. */
  storage: GameStorage
}

/** The keys that one set of options is saved under. */
export interface Slot {
  readonly name: string
  /** The game, unless the host keeps it, comes first, so that it is written right after the read. */
  readonly entries: Entry[]
  readonly target: Target
  /** The storage was read, so the entries may hold something new. */
  onRead?(): void
  onUnreadable(cause: unknown): void
}

/** The write under way for each slot in the page. It outlives the board that began it. */
const writes = /* @__PURE__ */ new Map<string, Promise<void>>()

const writeIdOf = ({ target, name }: Slot): string => `${target.storage === LOCAL}:${name}`

export function* read(slot: Slot): Steps {
  const keys = slot.entries.map(({ key }) => key)
  const texts = yield* getTexts(slot.target.storage, keys)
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
  for (const entry of slot.entries) {
    if (needsWrite(entry) && !(yield* writeEntry(entry, slot.target.storage))) return false
  }
  return true
}

/** A write begins with a read, so that it never replaces a game that it has not seen. */
export function* readAndWrite(slot: Slot): Steps {
  const id = writeIdOf(slot)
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

/** Merges in another board's write. Returns `false` if it is for another key, or will not open. */
export function adopt(slot: Slot, { key, text }: PendingWrite): boolean {
  const entry = slot.entries.find((one) => one.key === key)
  try {
    return !!entry && !!mergeText(entry, text)
  } catch {
    // It may be of a newer release, and is left for that one to send.
    return false
  }
}

/** Sends writes for keys that the board does not have open, such as those of other options. */
export function* sendPending({ target, onUnreadable }: Slot, pending: PendingWrite[]): Steps {
  for (const write of pending) {
    const format: Format<unknown> = write.key.endsWith(':game') ? GAME : BEST
    const entries = [createEntry(write.key, format)]
    const slot = { name: slotOf(write.key), entries, target, onUnreadable }
    if (writes.has(writeIdOf(slot)) || !adopt(slot, write)) continue
    try {
      yield* readAndWrite(slot)
      target.pending.remove(write)
    } catch {
      // The board's own game is not at risk, so nothing is reported. Its next job tries again.
    }
  }
}
