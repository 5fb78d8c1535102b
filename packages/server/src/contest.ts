import { allScores } from './leaderboard'
import { createRounds } from './rounds'
import { createRoutes } from './routes'
import { readSettings } from './settings'
import { openStore } from './store'
import type { Contest, ContestOptions } from './types'

/**
 * A contest with its leaderboard. A bad option throws at once. The database is opened, and its
 * tables are made, when it is first needed.
 */
export function createContest(options: ContestOptions): Contest {
  const settings = readSettings(options)
  const store = openStore(settings.database, settings.id)
  const rounds = createRounds(settings, store)
  const routes = createRoutes(settings, store, rounds)
  return {
    fetch: async (request) => routes.fetch(request),
    async *scores() {
      await rounds.checkRules()
      yield* allScores(store)
    },
    async remove(playerId) {
      await rounds.checkRules()
      return store.remove(String(playerId))
    },
    close: store.close,
  }
}
