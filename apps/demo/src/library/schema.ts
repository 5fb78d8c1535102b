// The library's stores. docs/internals/site.md specifies them.
import type { DBSchema } from 'idb'
import type { Challenge } from '../games/challenge'
import type { Entry } from '../games/entry'

export interface LibrarySchema extends DBSchema {
  games: { key: string; value: Entry; indexes: { playedAt: number; day: string } }
  challenges: { key: string; value: Challenge }
  /** It belongs to migrations/library.ts. */
  meta: { key: 'migrated' | 'swept' | 'unlinked'; value: string[] }
}
