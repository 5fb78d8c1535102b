// One key of a storage: what we know of its value, beside what the storage is known to hold.
import { putText, type GameStorage, type Steps } from './adapter'
import { lacksBest, mergeBests, NO_BEST, type Best } from './best'
import { lacksChange, lacksTime, mergeSaves, NO_SAVE, type Save } from './copies'
import { readBest, readSave, writeBest, writeSave } from './envelope'

/** A kind of value that loses nothing when two of them are merged. */
export interface Format<T> {
  readonly empty: T
  /** Throws if the text will not open. */
  read(text: string): T
  write(value: T): string
  merge(ours: T, theirs: T): T
  /** Whether `stored` lacks something that the player did. */
  lacksChange(stored: T, ours: T): boolean
  /** Whether it lacks time on the clock, which is worth a write but no word to the player. */
  lacksTime?(stored: T, ours: T): boolean
}

export const GAME: Format<Save> = {
  empty: NO_SAVE,
  read: readSave,
  write: writeSave,
  merge: mergeSaves,
  lacksChange,
  lacksTime,
}

export const BEST: Format<Best> = {
  empty: NO_BEST,
  read: readBest,
  write: writeBest,
  merge: mergeBests,
  lacksChange: lacksBest,
}

export interface Entry<T = unknown> {
  readonly key: string
  readonly format: Format<T>
  /** All that we know: the board's changes, merged with whatever was read. */
  value: T
  /** The storage as we last read or wrote it. */
  stored: {
    readonly text: string | null
    /** The value of the last text that opened, so that a deleted save is not written back unasked. */
    readonly value: T
    /** Whether the text would not open, and has yet to be copied aside. */
    readonly isUnreadable?: boolean
  }
}

export function createEntry<T>(key: string, format: Format<T>): Entry<T> {
  return { key, format, value: format.empty, stored: { text: null, value: format.empty } }
}

/** Whether the storage lacks something that the player did. */
export function isUnsaved({ format, stored, value }: Entry): boolean {
  return format.lacksChange(stored.value, value)
}

/** Whether the storage lacks that, or only time on the clock. */
export function needsWrite(entry: Entry): boolean {
  return isUnsaved(entry) || !!entry.format.lacksTime?.(entry.stored.value, entry.value)
}

/** Merges in a text from anywhere, and returns its value. It throws if the text will not open. */
export function mergeText<T>(entry: Entry<T>, text: string): T {
  const value = entry.format.read(text)
  entry.value = entry.format.merge(entry.value, value)
  return value
}

/** Takes in the text that the storage holds. It throws once for each text that will not open. */
export function takeStored(entry: Entry, text: string | null): void {
  if (text === entry.stored.text) return
  entry.stored = { text, value: entry.stored.value, isUnreadable: text !== null }
  if (text !== null) entry.stored = { text, value: mergeText(entry, text) }
}

/** Writes the value, right after a read. Returns `false` if another writer came between the two. */
export function* writeEntry(entry: Entry, storage: GameStorage): Steps<boolean> {
  const { key, stored } = entry
  if (stored.isUnreadable) {
    // If there is no room for the copy this throws, and the original stays where it is.
    yield storage.setItem(`${key}:kept:${Date.now()}`, stored.text!)
    entry.stored = { ...stored, isUnreadable: false }
  }
  const { value } = entry
  const text = entry.format.write(value)
  const isWritten = yield* putText(storage, key, text, stored.text)
  if (isWritten) entry.stored = { text, value }
  return isWritten
}
