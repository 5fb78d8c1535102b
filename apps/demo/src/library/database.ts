import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb'
import type { Entry } from '../games/entry'

interface Schema extends DBSchema {
  games: { key: string; value: Entry; indexes: { playedAt: number; day: string } }
  /** `swept` lists the fingerprints of the codes in localStorage that were last looked at. */
  meta: { key: 'swept'; value: string[] }
}

export type Writing = IDBPTransaction<Schema, ['games', 'meta'], 'readwrite'>

let connection: Promise<IDBPDatabase<Schema>> | undefined

/** A connection that failed or was closed is made anew at the next call. */
export async function database(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => (connection = undefined)
  connection ??= openDB<Schema>('2048-library', 1, {
    upgrade(db) {
      const games = db.createObjectStore('games', { keyPath: 'id' })
      games.createIndex('playedAt', 'playedAt')
      games.createIndex('day', 'day')
      db.createObjectStore('meta')
    },
    // A later release in another tab is waiting to upgrade it.
    blocking(_from, _to, event) {
      ;(event.target as IDBDatabase).close()
      forget()
    },
    terminated: forget,
  })
  try {
    return await connection
  } catch (error) {
    forget()
    throw error
  }
}

/** Does all of `work` or none of it. Other tabs wait their turn. */
export async function transact<T>(work: (writing: Writing) => Promise<T>): Promise<T> {
  const writing = (await database()).transaction(['games', 'meta'], 'readwrite')
  const working = work(writing).catch((error: unknown) => {
    // A request that failed has aborted it already.
    if (!writing.error) writing.abort()
    throw error
  })
  const [result] = await Promise.all([working, writing.done])
  return result
}

/** The ids of every game of a deal. A semicolon is the character after the colon. */
export function idsOfDeal(deal: string): IDBKeyRange {
  return IDBKeyRange.bound(`${deal}:`, `${deal};`)
}
