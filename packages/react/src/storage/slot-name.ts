import { createGame, type GameOptions } from '@2048/core'

/** The options as a list, spelled one way however the host spelled them. Bad options throw. */
export function identify(options: GameOptions, timeLimit: number | undefined): unknown[] {
  const dealt = createGame({ seed: '', ...options }).options
  const { size, target, fourChance, startTiles, startScore, seed, startGrid, ...others } = dealt
  // Any other option is there only while it is in force, so a new one renames no slot.
  const inForce = timeLimit || Object.keys(others).length ? [{ ...others, timeLimit }] : []
  const start = ['seed' in options ? seed : null, startGrid]
  return [size, target, fourChance, startTiles, startScore, ...inForce, ...start]
}

/** The start of every key of a slot. */
export function slotName(storageKey: string, identity: unknown[]): string {
  return `g2048:${JSON.stringify([storageKey, ...identity])}`
}

interface ParsedKey {
  slot: string
  storageKey: unknown
  /** Whether the slot has a seed or a start grid. */
  seeded: boolean
}

/** What a key of the storage says of its slot, or `undefined` if it is not one of ours. */
export function parseKey(key: string): ParsedKey | undefined {
  const [, slot, list] = /^(g2048:(\[.*\])):/s.exec(key) ?? []
  if (!slot) return
  try {
    const parts = JSON.parse(list!) as unknown[]
    return { slot, storageKey: parts[0], seeded: parts.slice(-2).some((part) => part !== null) }
  } catch {
    return
  }
}
