import type { LibrarySchema } from '../library/schema'
import type { Upgrade } from '../site/database'

/** Version 1 had no challenges. `migrateLibrary` makes them, since it can read the games. */
export const upgradeLibrary: Upgrade<LibrarySchema> = async (connection, from, _to, upgrading) => {
  connection.createObjectStore('challenges', { keyPath: 'id' })
  if (from < 1) {
    const games = connection.createObjectStore('games', { keyPath: 'id' })
    games.createIndex('playedAt', 'playedAt')
    games.createIndex('day', 'day')
    connection.createObjectStore('meta')
  } else await upgrading.objectStore('meta').put([], 'unlinked')
}
