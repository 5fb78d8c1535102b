// The library's stores. docs/internals/site.md specifies them.
import type { DBSchema } from 'idb'
import type { Challenge } from '../games/challenge'
import type { Entry } from '../games/entry'
import { database, type Database, type Transaction } from '../site/database'

interface Schema extends DBSchema {
  games: { key: string; value: Entry; indexes: { playedAt: number; day: string } }
  challenges: { key: string; value: Challenge }
  /** It belongs to migrations/library.ts. */
  meta: { key: 'migrated' | 'swept' | 'unlinked'; value: string[] }
}

export type Writing = Transaction<Schema>

const library: Database<Schema> = database<Schema>(
  '2048-library',
  2,
  async (connection, from, _to, upgrading) => {
    connection.createObjectStore('challenges', { keyPath: 'id' })
    if (from < 1) {
      const games = connection.createObjectStore('games', { keyPath: 'id' })
      games.createIndex('playedAt', 'playedAt')
      games.createIndex('day', 'day')
      connection.createObjectStore('meta')
    } else await upgrading.objectStore('meta').put([], 'unlinked')
  },
)

export const { read, transact, announceChange, onChange } = library

/** The id `start`, and every id that adds a colon and more. A semicolon follows the colon. */
export function idsUnder(start: string): IDBKeyRange {
  return IDBKeyRange.bound(start, `${start};`)
}
