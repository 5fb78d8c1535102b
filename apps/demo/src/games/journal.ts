// A page may close before IndexedDB has answered, or before the library's code has arrived. So
// progress is first noted in localStorage, which is immediate, and the library takes it from there.
import * as v from 'valibot'
import { readJson, storedKeys } from '../site/stored'
import { fingerprint, joinAids, spareId, usualId, type Entry } from './entry'
import { ALL_MODES } from './modes'

export interface Progress {
  entry: Entry
  /** The fingerprints of the codes that this board has played on from, or undone. */
  replaces: string[]
}

const PREFIX = 'site:pending:1:'
/** With the library out of reach for good, the notes must not crowd out the board's saves. */
const MOST_NOTES = 200
const MOST_REPLACED = 8

/** The notes that localStorage would not take. They last as long as the page. */
const unsaved = new Map<string, Progress>()

/** The site wrote the rest of a note. These are the fields without which it would stop the library. */
const Note = v.object({
  entry: v.object({
    id: v.string(),
    code: v.string(),
    mode: v.picklist(ALL_MODES),
    aids: v.array(v.string()),
  }),
  replaces: v.array(v.string()),
})

function read(key: string): Progress | undefined {
  const note = unsaved.get(key) ?? readJson(key)
  return v.is(Note, note) && PREFIX + note.entry.id === key ? (note as Progress) : undefined
}

/** The notes of the games whose ids start with `id`. */
function notesOf(id: string): Progress[] {
  const start = PREFIX + id
  const keys = [...storedKeys(start), ...[...unsaved.keys()].filter((key) => key.startsWith(start))]
  return [...new Set(keys)].flatMap((key) => read(key) ?? [])
}

/** Two notes of one game as one. The library holds the oldest code or one of the newest. */
function join(earlier: Progress, { entry, replaces }: Progress): Progress {
  const { id, startedAt, late, ownDate, aids } = earlier.entry
  const beginning = { id, startedAt, late, ownDate }
  const all = [...earlier.replaces, ...replaces]
  return {
    entry: { ...earlier.entry, ...entry, ...beginning, aids: joinAids(aids, entry.aids) },
    replaces: [...all.slice(0, 1), ...all.slice(1).slice(-MOST_REPLACED)],
  }
}

/** It takes the place of the note that it replaces. Any other of that deal stays beside it. */
export function noteProgress(progress: Progress): void {
  const { entry, replaces } = progress
  const others = notesOf(usualId(entry.id))
  const earlier = others.find((other) => replaces.includes(fingerprint(other.entry.code)))
  const id = others.length ? spareId(entry.id) : entry.id
  const note = earlier ? join(earlier, progress) : { entry: { ...entry, id }, replaces }
  const key = PREFIX + note.entry.id
  unsaved.set(key, note)
  if (!earlier && storedKeys(PREFIX).length >= MOST_NOTES) return
  try {
    localStorage.setItem(key, JSON.stringify(note))
    unsaved.delete(key)
  } catch {
    // It stays in `unsaved`.
  }
}

/** The earliest played first. */
export function pendingProgress(): Progress[] {
  return notesOf('').sort((a, b) => a.entry.playedAt - b.entry.playedAt)
}

/** Forgets a note that the library has taken, unless the game has gone on since. */
export function settleProgress(progress: Progress): void {
  const key = PREFIX + progress.entry.id
  if (JSON.stringify(read(key)) !== JSON.stringify(progress)) return
  unsaved.delete(key)
  if (readJson(key)) localStorage.removeItem(key)
}
