import { joinAids, spareId, usualId, type Entry } from '../games/entry'
import { divergence } from './lineage'

export interface Merge {
  /** The entries to store. */
  changed: Entry[]
  added: number
  /** Games that were here at an earlier move. */
  updated: number
  known: number
}

/** Of two copies of one game, the one that is further on. Nothing if they are two games. */
function laterCopy(kept: Entry, incoming: Entry): Entry | undefined {
  if (kept.code === incoming.code) return kept
  const newer = incoming.playedAt > kept.playedAt ? incoming : kept
  const sameStart = kept.startedAt === incoming.startedAt
  if (sameStart && newer.aids.includes('undo') && kept.playedAt !== incoming.playedAt) return newer
  // Side games from one replay begin with each other's moves.
  if (kept.mode === 'position' && !sameStart) return
  const [onlyKept, onlyIncoming] = divergence(kept.code, incoming.code)
  if (onlyIncoming === 0) return kept
  if (onlyKept === 0) return incoming
}

function combine(kept: Entry, incoming: Entry, later: Entry): Entry {
  const first = incoming.startedAt < kept.startedAt ? incoming : kept
  const accuracy = later.accuracy ?? (kept.code === incoming.code ? incoming.accuracy : undefined)
  return {
    ...later,
    id: kept.id,
    startedAt: first.startedAt,
    late: first.late,
    aids: joinAids(kept.aids, incoming.aids),
    starred: kept.starred || incoming.starred,
    rival: kept.rival ?? incoming.rival,
    accuracy,
  }
}

/** Works out what an import changes. Two different games of one deal are both kept. */
export function merge(library: Entry[], incoming: Entry[]): Merge {
  const families = new Map<string, Entry[]>()
  const familyOf = ({ id }: Entry): Entry[] => {
    if (!families.has(usualId(id))) families.set(usualId(id), [])
    return families.get(usualId(id))!
  }
  for (const entry of library) familyOf(entry).push(entry)

  const changed = new Map<string, Entry>()
  const counts = { added: 0, updated: 0, known: 0 }

  function take(entry: Entry): Entry {
    const family = familyOf(entry)
    const twin = family.find(({ code }) => code === entry.code)
    for (const kept of twin ? [twin] : family) {
      const later = laterCopy(kept, entry)
      if (!later) continue
      counts[later === kept ? 'known' : 'updated']++
      return (family[family.indexOf(kept)] = combine(kept, entry, later))
    }
    counts.added++
    const added = family.length ? { ...entry, id: spareId(entry.id) } : entry
    family.push(added)
    return added
  }

  for (const entry of incoming.map(take)) changed.set(entry.id, entry)
  return { changed: [...changed.values()], ...counts }
}
