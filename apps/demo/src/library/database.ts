// The connection to IndexedDB. It comes back by itself when the browser has closed it.
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb'
import type { Challenge } from '../games/challenge'
import type { Entry } from '../games/entry'
import { announceChange } from './changes'

interface Schema extends DBSchema {
  games: { key: string; value: Entry; indexes: { playedAt: number; day: string } }
  challenges: { key: string; value: Challenge }
  /**
   * `swept` lists the fingerprints of the codes in localStorage that were last looked at.
   * `unlinked` lists the games that answer a challenge which has no record yet.
   */
  meta: { key: 'swept' | 'unlinked'; value: string[] }
}

type Database = IDBPDatabase<Schema>
type Stores = ['games', 'challenges', 'meta']
export type Writing = IDBPTransaction<Schema, Stores, 'readwrite'>

const STORES: Stores = ['games', 'challenges', 'meta']

/** Safari may never answer an `open`, and an upgrade waits for every tab of an earlier release. */
const OPENING_MS = 3000

let connection: Promise<Database> | undefined

function open(): Promise<Database> {
  return openDB<Schema>('2048-library', 2, {
    async upgrade(db, from, _to, upgrading) {
      if (from < 1) {
        const games = db.createObjectStore('games', { keyPath: 'id' })
        games.createIndex('playedAt', 'playedAt')
        games.createIndex('day', 'day')
        db.createObjectStore('meta')
      }
      db.createObjectStore('challenges', { keyPath: 'id' })
      const games = await upgrading.objectStore('games').getAll()
      const answers = games.filter(({ rival }) => rival).map(({ id }) => id)
      await upgrading.objectStore('meta').put(answers, 'unlinked')
    },
    // A later release in another tab is waiting to upgrade it.
    blocking: (_from, _to, event) => (event.target as IDBDatabase).close(),
  })
}

function openInTime(): Promise<Database> {
  const opening = open()
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new Error('The library does not answer.'))
      // If it answers after all, the pages ask again.
      opening.then((db) => {
        db.close()
        announceChange()
      }, reject)
    }, OPENING_MS)
    opening.then(resolve, reject).finally(() => clearTimeout(timer))
  })
}

/**
 * Does `work`, and if that fails, once more on a new connection: a browser may close one without
 * a word, as Safari does in the background.
 */
export async function withDatabase<T>(work: (db: Database) => Promise<T>, tries = 2): Promise<T> {
  const used = (connection ??= openInTime())
  let db: Database | undefined
  try {
    db = await used
    return await work(db)
  } catch (error) {
    if (connection === used) connection = undefined
    db?.close()
    if (db && tries > 1) return withDatabase(work, tries - 1)
    throw error
  }
}

/** Does all of `work` or none of it. Other tabs wait their turn. */
export function transact<T>(work: (writing: Writing) => Promise<T>): Promise<T> {
  return withDatabase(async (db) => {
    const writing = db.transaction(STORES, 'readwrite')
    const working = work(writing).catch((error: unknown) => {
      // A request that failed has aborted it already.
      if (!writing.error) writing.abort()
      throw error
    })
    const [result] = await Promise.all([working, writing.done])
    return result
  })
}

/** The id `start`, and every id that adds a colon and more. A semicolon follows the colon. */
export function idsUnder(start: string): IDBKeyRange {
  return IDBKeyRange.bound(start, `${start};`)
}
