// What only localStorage does: it is the default, may be blocked, has tabs, and limits its slots.
import type { GameStorage, Place } from './adapter'
import { readBest } from './envelope'

/** How many sets of options one `storageKey` keeps. */
const MAX_SLOTS = 50

/** The name of the slot that a key belongs to, if it is one of ours. */
const slotOf = (key: string): string | undefined => /^(g2048:\[.*\]):/s.exec(key)?.[1]

function playedAt(slot: string): number {
  try {
    return readBest(localStorage.getItem(`${slot}:best`)!).playedAt
  } catch {
    return 0
  }
}

/** Removes slots until a new key's fits: first those with a seed or a start grid, the oldest first. */
function makeRoom(newKey: string): void {
  const [storageKey] = JSON.parse(slotOf(newKey)!.slice('g2048:'.length)) as unknown[]
  const start = `g2048:[${JSON.stringify(storageKey)},`
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(start) && slotOf(key))
  const others = new Set(keys.map(slotOf).filter((slot) => slot !== slotOf(newKey)))
  const surplus = [...others]
    .map((slot) => ({ slot, seeded: !slot!.endsWith(',null,null]'), playedAt: playedAt(slot!) }))
    .sort((a, b) => +a.seeded - +b.seeded || b.playedAt - a.playedAt)
    .slice(MAX_SLOTS - 1)
  for (const key of keys) {
    if (surplus.some(({ slot }) => slot === slotOf(key))) localStorage.removeItem(key)
  }
}

/** Each method throws where the browser blocks storage. */
const LOCAL: Place = {
  kind: 'local',
  storage: {
    getItem: (key) => localStorage.getItem(key),
    setItem(key, text) {
      if (key.endsWith(':best') && localStorage.getItem(key) === null) makeRoom(key)
      localStorage.setItem(key, text)
    },
    removeItem: (key) => localStorage.removeItem(key),
  },
  news: ['storage', 'online'],
  mayRecover: false,
  dropsOldSlots: true,
}

/** The place for a `storage` prop. The default one is the same, named or not. */
export function placeOf(storage: GameStorage | undefined): Place {
  if (!storage) return LOCAL
  try {
    if (storage === localStorage) return LOCAL
  } catch {
    // It is blocked, or this is a server, so the host cannot have passed it.
  }
  return { kind: 'adapter', storage, news: ['online'], mayRecover: true, dropsOldSlots: false }
}
