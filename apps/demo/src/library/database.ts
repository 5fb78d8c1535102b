import { upgradeLibrary } from '../migrations/library-stores'
import { database, type Database, type Transaction } from '../site/database'
import type { LibrarySchema } from './schema'

export type Writing = Transaction<LibrarySchema>

const library: Database<LibrarySchema> = database<LibrarySchema>('2048-library', 2, upgradeLibrary)

export const { read, transact, announceChange, onChange } = library

/** The id `start`, and every id that adds a colon and more. A semicolon follows the colon. */
export function idsUnder(start: string): IDBKeyRange {
  return IDBKeyRange.bound(start, `${start};`)
}
