import type { GameStorage } from './adapter'
import { makeRoom } from './bound'
import { openEntry, textOf } from './entry'
import { readBest, readSave, writeBest, writeSave, type BestEntry, type Save } from './envelope'
import { afterWrites, inTurn, leaveDebt } from './queue'
import { inTime, type Steps } from './steps'

/** Where one game is saved. */
export interface Place {
  storageKey: string
  /** The slot's name. */
  name: string
  /** Whether it is in `localStorage`, which other tabs share and which answers at once. */
  local: boolean
  /** A controlled game keeps only its best score. */
  controlled: boolean
}

/** What others have stored since the slot was last read or written. `null` is an entry gone. */
export interface News {
  save?: Save | null
  best?: BestEntry | null
}

/** The two entries of one set of options. Every step throws if the storage does. */
export interface Slot {
  /** Reads after any writes under way. The answers count as seen only once the result is called. */
  read(): Steps<() => News>
  /** Runs `write` when no other write of this slot is under way. */
  inTurn(write: Steps): Steps
  /** After a write to an adapter failed: has the slot's next reader start `retry` first. */
  leaveDebt(retry: () => void): void
  /** Stores the higher of `best` and what the entry holds now, and returns that. */
  writeBest(best: number, unranked: string | undefined): Steps<number>
  writeSave(save: Save): Steps
  /** Whether the saved game is still the one that was last read or written here. */
  isUnchanged(): Steps<boolean>
  /** Whether a write would replace nothing that somebody else has saved. */
  isOursToWrite(): Steps<boolean>
}

export function openSlot(
  { storageKey, name, local, controlled }: Place,
  storage: () => GameStorage,
  onUnreadable: (cause: unknown) => void,
): Slot {
  const saveEntry = openEntry(storage, `${name}:game`, readSave, onUnreadable)
  const bestEntry = openEntry(storage, `${name}:best`, readBest, onUnreadable)
  let needsRoom = local

  return {
    *read() {
      if (!local) yield* afterWrites(storage(), name)
      const best = textOf(yield bestEntry.fetch())
      const save = controlled ? null : textOf(yield saveEntry.fetch())
      return () => ({ best: bestEntry.take(best), save: saveEntry.take(save) })
    },
    inTurn: (write) => (local ? write : inTurn(name, write)),
    leaveDebt(retry) {
      if (!local) leaveDebt(storage(), name, retry)
    },
    *writeBest(best, unranked) {
      if (needsRoom) makeRoom(storageKey, name)
      needsRoom = false
      const higher = Math.max(best, bestEntry.take(yield inTime(bestEntry.fetch()))?.best ?? 0)
      yield* bestEntry.write(writeBest(higher, unranked))
      return higher
    },
    writeSave: (save) => saveEntry.write(writeSave(save)),
    *isUnchanged() {
      return saveEntry.isCurrent(yield inTime(saveEntry.fetch()))
    },
    *isOursToWrite() {
      const text = textOf(yield inTime(saveEntry.fetch()))
      return text === null || saveEntry.isCurrent(text)
    },
  }
}
