// The default storage: localStorage, which keeps only the latest slots of a daily game.
import type { GameStorage } from './adapter'
import { readBest, slotOf, slotPrefix } from './envelope'

/** How many slots with a seed or a start grid one `storageKey` keeps: a year of daily games. */
const MAX_SEEDED_SLOTS = 400

const isSeeded = (slot: string): boolean => !slot.endsWith(',null,null]')

/** Gives `undefined` if the work throws, as it does where `localStorage` is blocked, full or missing. */
export function tryLocal<T>(work: (local: Storage) => T): T | undefined {
  try {
    return work(localStorage)
  } catch {
    return undefined
  }
}

function playedAt(slot: string): number {
  return tryLocal((local) => readBest(local.getItem(`${slot}:best`)!).playedAt) ?? 0
}

/** Removes the seeded slots that were played longest ago, until a new one fits. */
function makeRoom(newSlot: string): void {
  const [storageKey] = JSON.parse(newSlot.slice(newSlot.indexOf('['))) as [string]
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(slotPrefix(storageKey)))
  const slots = [...new Set(keys.map(slotOf))].filter((slot) => isSeeded(slot) && slot !== newSlot)
  if (slots.length < MAX_SEEDED_SLOTS) return
  const times = new Map(slots.map((slot) => [slot, playedAt(slot)]))
  const surplus = slots.sort((a, b) => times.get(b)! - times.get(a)!).slice(MAX_SEEDED_SLOTS - 1)
  for (const key of keys) {
    if (surplus.includes(slotOf(key))) localStorage.removeItem(key)
  }
}

/** Each method throws where the browser blocks storage. */
export const LOCAL: GameStorage = {
  getItem: (key) => localStorage.getItem(key),
  setItem(key, text) {
    if (isSeeded(slotOf(key)) && localStorage.getItem(key) === null) makeRoom(slotOf(key))
    localStorage.setItem(key, text)
  },
}

/** The storage that a host means. The default one is the same, named or not. */
export function resolveStorage(storage: GameStorage | undefined): GameStorage {
  return storage && !tryLocal((local) => local === storage) ? storage : LOCAL
}
