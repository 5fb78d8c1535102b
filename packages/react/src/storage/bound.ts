import { readBest } from './envelope'
import { parseKey } from './slot-name'

/** How many sets of options one `storageKey` keeps in `localStorage`. */
const MAX_SLOTS = 50

function playedAt(slot: string): number {
  try {
    return readBest(localStorage.getItem(`${slot}:best`)!).playedAt
  } catch {
    return 0
  }
}

/** Removes slots until `slot` fits: first those with a seed or a start grid, the oldest first. */
export function makeRoom(storageKey: string, slot: string): void {
  const others = new Map<string, { keys: string[]; seeded: boolean; playedAt: number }>()
  for (const key of Object.keys(localStorage)) {
    const parsed = parseKey(key)
    if (parsed?.storageKey !== storageKey || parsed.slot === slot) continue
    const known = others.get(parsed.slot)
    if (known) known.keys.push(key)
    else others.set(parsed.slot, { ...parsed, keys: [key], playedAt: playedAt(parsed.slot) })
  }
  const surplus = [...others.values()]
    .sort((a, b) => +a.seeded - +b.seeded || b.playedAt - a.playedAt)
    .slice(MAX_SLOTS - 1)
  for (const key of surplus.flatMap(({ keys }) => keys)) localStorage.removeItem(key)
}
