// The site's one way to IndexedDB. A connection comes back by itself when the browser has closed it.
import {
  openDB,
  type DBSchema,
  type IDBPDatabase,
  type IDBPTransaction,
  type OpenDBCallbacks,
  type StoreNames,
} from 'idb'

/** A transaction that may read and write every store. */
export type Transaction<Schema extends DBSchema> = IDBPTransaction<
  Schema,
  StoreNames<Schema>[],
  'readwrite'
>

export type Upgrade<Schema extends DBSchema> = NonNullable<OpenDBCallbacks<Schema>['upgrade']>

/** `read` and `transact` reject if the browser refuses, or does not answer. */
export interface Database<Schema extends DBSchema> {
  /** Does `work`, and if that fails, once more on a new connection. */
  read<T>(work: (connection: IDBPDatabase<Schema>) => Promise<T>): Promise<T>
  /** Does all of `work` or none of it, and may try it twice. Other tabs wait their turn. */
  transact<T>(work: (transaction: Transaction<Schema>) => Promise<T>): Promise<T>
  /** Calls the listeners of `onChange`, in this tab and every other. */
  announceChange(): void
  /** Returns what stops the listening. */
  onChange(listener: () => void): () => void
}

/** Safari may never answer an `open`, and an upgrade waits for every tab of an earlier release. */
const OPENING_MS = 3000

/**
 * A message would throw a page out of the back/forward cache, so a page does not listen while it is
 * there, and assumes a change when it comes back.
 */
function listenTo(name: string, listener: () => void): () => void {
  const listen = (): BroadcastChannel =>
    Object.assign(new BroadcastChannel(name), { onmessage: () => listener() })
  let channel = listen()

  function onShow({ persisted }: PageTransitionEvent): void {
    if (!persisted) return
    channel = listen()
    listener()
  }

  const onHide = (): void => channel.close()
  addEventListener('pagehide', onHide)
  addEventListener('pageshow', onShow)
  return () => {
    removeEventListener('pagehide', onHide)
    removeEventListener('pageshow', onShow)
    channel.close()
  }
}

/** It opens at its first use. */
export function database<Schema extends DBSchema>(
  name: string,
  version: number,
  upgrade: Upgrade<Schema>,
): Database<Schema> {
  type Connection = IDBPDatabase<Schema>
  let current: Promise<Connection> | undefined

  function announceChange(): void {
    const channel = new BroadcastChannel(name)
    channel.postMessage(null)
    channel.close()
  }

  function open(): Promise<Connection> {
    const opening = openDB<Schema>(name, version, {
      upgrade,
      // A later release in another tab is waiting to upgrade it.
      blocking: (_from, _to, event) => (event.target as IDBDatabase).close(),
    })
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        reject(new Error(`The database ${name} does not answer.`))
        // If it answers after all, the pages ask again.
        opening.then((late) => {
          late.close()
          announceChange()
        }, reject)
      }, OPENING_MS)
      opening.then(resolve, reject).finally(() => clearTimeout(timer))
    })
  }

  /** A browser may close a connection without a word, as Safari does in the background. */
  async function read<T>(work: (connection: Connection) => Promise<T>, tries = 2): Promise<T> {
    const used = (current ??= open())
    let connection: Connection | undefined
    try {
      connection = await used
      return await work(connection)
    } catch (error) {
      if (current === used) current = undefined
      connection?.close()
      if (connection && tries > 1) return read(work, tries - 1)
      throw error
    }
  }

  function transact<T>(work: (transaction: Transaction<Schema>) => Promise<T>): Promise<T> {
    return read(async (connection) => {
      const stores: StoreNames<Schema>[] = [...connection.objectStoreNames]
      const transaction = connection.transaction(stores, 'readwrite')
      const working = work(transaction).catch((error: unknown) => {
        // A request that failed has aborted it already.
        if (!transaction.error) transaction.abort()
        throw error
      })
      const [result] = await Promise.all([working, transaction.done])
      return result
    })
  }

  return { read, transact, announceChange, onChange: (listener) => listenTo(name, listener) }
}
