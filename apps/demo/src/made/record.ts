// A made game as the database holds it.
import type { DBSchema } from 'idb'
import * as v from 'valibot'
import type { MadeGame } from './made-game'
import { readGame } from './schema'

/** Times are in milliseconds since 1970. */
export interface KeptGame {
  id: string
  /** New with every write, so that a tab reads again only the games that have changed. */
  revision?: string
  editedAt: number
  deletedAt?: number
  game: MadeGame
}

export interface MadeSchema extends DBSchema {
  games: { key: string; value: KeptGame; indexes: { revision: string } }
}

const Kept = v.looseObject({
  id: v.string(),
  editedAt: v.number(),
  deletedAt: v.optional(v.number()),
  game: v.unknown(),
})

/** A damaged record is not shown, and stays stored. */
export function readRecord(record: unknown): KeptGame | undefined {
  try {
    const kept = v.parse(Kept, record)
    return { ...kept, game: readGame(kept.game) }
  } catch {
    return undefined
  }
}
