import { openDatabase, type Database } from './database/open'
import { createApp } from './http/app'
import { createLiveView, type LiveView } from './live'
import { removePlayer } from './players'
import { createRewards, type Rewards } from './rewards'
import type { Scope } from './scope'
import { allScores } from './scores'
import { readSettings, type Settings } from './settings'
import { adoptTerms, readMoment } from './state'
import type { Contest, ContestOptions } from './types'

/** What one process keeps of a contest. */
export interface Parts {
  scope: Scope
  rewards: Rewards
  liveView: LiveView
}

/** A contest with what the command needs besides. */
export interface OpenContest extends Contest {
  scope: Scope
  /** Stores the host's terms. The first request does so, if nothing has before. */
  begin(): Promise<void>
  /** `fetch`, for a request whose address is known. */
  answer(request: Request, address?: string): Promise<Response>
}

/** Runs `work` the first time, and again only if it failed. */
function once(work: () => Promise<void>): () => Promise<void> {
  let done: Promise<void> | undefined
  return () =>
    (done ??= work().catch((error: unknown) => {
      done = undefined
      throw error
    }))
}

export function openContest(settings: Settings, { db, clock, prepare }: Database): OpenContest {
  const scope: Scope = { db, clock, contest: settings.id, settings }
  const rewards = createRewards(scope)
  const ready = once(prepare)
  // A script that only reads the scores need not repeat the terms, and must not change them.
  const begin = once(() => ready().then(() => adoptTerms(scope)))
  const app = createApp({ scope, rewards, liveView: createLiveView(scope) }, begin)
  const answer = async (request: Request, address?: string): Promise<Response> =>
    app.fetch(request, { address })
  return {
    scope,
    begin,
    answer,
    fetch: (request) => answer(request),
    async *scores() {
      await ready()
      await rewards.settleAll()
      yield* allScores(scope)
    },
    async remove(playerId) {
      await ready()
      // It refuses a contest that was played by other rules, which is likely not the one meant.
      await readMoment(scope)
      return removePlayer(scope, String(playerId))
    },
    async close() {
      await rewards.idle()
      await db.destroy()
    },
  }
}

/**
 * A contest with its leaderboard. A bad option throws at once. The database is opened, and its
 * tables are made, when it is first needed.
 */
export function createContest(options: ContestOptions): Contest {
  const settings = readSettings(options)
  const { fetch, scores, remove, close } = openContest(settings, openDatabase(settings.database))
  return { fetch, scores, remove, close }
}
