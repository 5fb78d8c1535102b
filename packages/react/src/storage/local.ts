// What only localStorage does: it is the default, it may be blocked, and its slots are limited.
import type { GameStorage } from './adapter'
import { readBest } from './envelope'

/** How many sets of options one `storageKey` keeps. */
const MAX_SLOTS = 50

/** The host's storage, or `undefined` if that is the default one, named or not. */
export function adapterOf(storage: GameStorage | undefined): GameStorage | undefined {
  try {
    return storage && storage !== localStorage ? storage : undefined
  } catch {
    // It is blocked, or this is a server, so the host cannot have passed it.
    return storage
  }
}

/** The slot that a key belongs to, or `undefined` if it is not one of ours. */
function slotOf(key: string): { name: string; storageKey: unknown; seeded: boolean } | undefined {
  try {
    const [, name, list] = /^(g2048:(\[.*\])):/s.exec(key)!
    const parts = JSON.parse(list!) as unknown[]
    const seeded = parts.slice(-2).some((part) => part !== null)
    return { name: name!, storageKey: parts[0], seeded }
  } catch {
    return
  }
}

function playedAt(name: string): number {
  try {
    return readBest(localStorage.getItem(`${name}:best`)!).playedAt
  } catch {
    return 0
  }
}

/** Removes slots until a new key's fits: first those with a seed or a start grid, the oldest first. */
function makeRoom(newKey: string): void {
  const slot = slotOf(newKey)!
  const others = new Map<string, { keys: string[]; seeded: boolean; playedAt: number }>()
  for (const key of Object.keys(localStorage)) {
    const other = slotOf(key)
    if (!other || other.storageKey !== slot.storageKey || other.name === slot.name) continue
    const known = others.get(other.name)
    if (known) known.keys.push(key)
    else others.set(other.name, { ...other, keys: [key], playedAt: playedAt(other.name) })
  }
  const surplus = [...others.values()]
    .sort((a, b) => +a.seeded - +b.seeded || b.playedAt - a.playedAt)
    .slice(MAX_SLOTS - 1)
  for (const key of surplus.flatMap(({ keys }) => keys)) localStorage.removeItem(key)
}

/** Each method throws where the browser blocks storage. */
export const local: GameStorage = {
  getItem: (key) => localStorage.getItem(key),
  setItem(key, text) {
    if (key.endsWith(':best') && localStorage.getItem(key) === null) makeRoom(key)
    localStorage.setItem(key, text)
  },
  removeItem: (key) => localStorage.removeItem(key),
}
