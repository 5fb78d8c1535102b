import { fingerprint, joinAids, spareId, type Entry } from '../games/entry'
import type { Progress } from '../games/journal'
import type { Writing } from './database'
import { divergence } from './lineage'

/** Of two tabs that move at once, one drops its last few moves. Those are no game of their own. */
const STALE_MOVES = 8

/** What to store when the board reports a game of which the library holds `kept`. */
function reconcile(kept: Entry, { entry, replaces }: Progress): Entry[] {
  const { startedAt, late, accuracy, code } = kept
  const carried = { ...kept, ...entry, startedAt, late, aids: joinAids(kept.aids, entry.aids) }
  const moved = [{ ...carried, accuracy: code === entry.code ? accuracy : undefined }]
  if (replaces.includes(fingerprint(code))) return moved

  // The board has not seen what is kept, as after an import or with its own save gone.
  const [lost, gained] = divergence(code, entry.code)
  if (lost === 0) return moved
  if (gained === 0 && !entry.aids.includes('undo')) return []
  if (lost <= STALE_MOVES && !kept.over) return moved
  // The first try at a daily is the one that counts.
  const second = { ...entry, aids: carried.aids, late: entry.day ? true : undefined }
  return [{ ...kept, id: spareId(kept.id) }, second]
}

export async function storeProgress(writing: Writing, progress: Progress): Promise<void> {
  const games = writing.objectStore('games')
  const kept = await games.get(progress.entry.id)
  for (const entry of kept ? reconcile(kept, progress) : [progress.entry]) await games.put(entry)
}
