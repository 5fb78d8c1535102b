// The library's stores. docs/internals/site.md specifies them.
import type { DBSchema } from 'idb'
import type { Challenge } from '../games/challenge'
import type { Entry } from '../games/entry'
import { upgradeLibrary } from '../migrations/library-stores'
import { database, type Database, type Transaction } from '../site/database'

export interface LibrarySchema extends DBSchema {
  games: { key: string; value: Entry; indexes: { playedAt: number; day: string } }
  challenges: { key: string; value: Challenge }
  /** It belongs to migrations/library.ts. */
  meta: { key: 'migrated' | 'swept' | 'unlinked'; value: string[] }
}

export type Writing = Transaction<LibrarySchema>

const library: Database<LibrarySchema> = database<LibrarySchema>('2048-library', 2, upgradeLibrary)

export const { read, transact, announceChange, onChange } = library

/** The id `start`, and every id that adds a colon and more. A semicolon follows the colon. */
export function idsUnder(start: string): IDBKeyRange {
  return IDBKeyRange.bound(start, `${start};`)
}
