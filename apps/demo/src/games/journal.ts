// A page may close before IndexedDB has answered, or before the library's code has arrived. So
// progress is first noted in localStorage, which is immediate, and the library takes it from there.
import { readJson, storedKeys } from '../site/stored'
import { joinAids, type Entry } from './entry'

export interface Progress {
  entry: Entry
  /** The fingerprints of the codes that the player has knowingly moved on from. */
  replaces: string[]
}

const PREFIX = 'site:pending:1:'
/** With the library out of reach for good, the notes must not crowd out the board's saves. */
const MOST_NOTES = 200
const MOST_REPLACED = 8

/** The notes that localStorage would not take. They last as long as the page. */
const unsaved = new Map<string, Progress>()

function read(key: string): Progress | undefined {
  const note = unsaved.get(key) ?? (readJson(key) as Partial<Progress> | null)
  const isSound =
    typeof note?.entry?.code === 'string' &&
    PREFIX + note.entry.id === key &&
    [note.replaces, note.entry.aids].every(Array.isArray)
  return isSound ? (note as Progress) : undefined
}

/** Two notes of one game as one. The library holds the oldest code or one of the newest. */
function join(earlier: Progress, { entry, replaces }: Progress): Progress {
  const { startedAt, late, aids } = earlier.entry
  const all = [...earlier.replaces, ...replaces]
  return {
    entry: { ...earlier.entry, ...entry, startedAt, late, aids: joinAids(aids, entry.aids) },
    replaces: [...all.slice(0, 1), ...all.slice(1).slice(-MOST_REPLACED)],
  }
}

export function noteProgress(progress: Progress): void {
  const key = PREFIX + progress.entry.id
  const earlier = read(key)
  const note = earlier ? join(earlier, progress) : progress
  unsaved.set(key, note)
  if (!earlier && storedKeys(PREFIX).length >= MOST_NOTES) return
  try {
    localStorage.setItem(key, JSON.stringify(note))
    unsaved.delete(key)
  } catch {
    // It stays in `unsaved`.
  }
}

export function pendingProgress(): Progress[] {
  return [...new Set([...storedKeys(PREFIX), ...unsaved.keys()])].flatMap((key) => read(key) ?? [])
}

/** Forgets a note that the library has taken, unless the game has gone on since. */
export function settleProgress(progress: Progress): void {
  const key = PREFIX + progress.entry.id
  if (JSON.stringify(read(key)) !== JSON.stringify(progress)) return
  unsaved.delete(key)
  if (readJson(key)) localStorage.removeItem(key)
}
