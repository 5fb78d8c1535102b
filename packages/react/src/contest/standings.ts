// The server's latest word on a contest: its terms, the player's standing and the leaderboard. Every
// part of a page shows this one copy, so no two of them can disagree.
import type { Info, ScorePage } from '@2048/core/internal'
import { createPoll, type Poll } from './poll'
import { failure, type Failure, type Reply, type Server } from './server'

export const FIRST_ROWS = 10
const MORE_ROWS = 20
const MOST_AT_ONCE = 100
const REFRESH_MS = 10_000
/** While a reward is being fetched. */
const SOON_MS = 2000

export interface Word {
  info?: Info
  /** The first rows of the leaderboard. */
  list?: ScorePage
  /** Why the latest question went unanswered. */
  failure?: Failure
}

export interface Standings extends Poll {
  read(): Word
  /** Takes an `Info` that another request has brought, and reads the leaderboard anew. */
  replace(info: Info): void
  /**
   * The same for a live round's deal, which changes no score. A whole room is dealt in one second, so
   * each page reads the leaderboard at a later moment of its own.
   */
  replaceAtDeal(info: Info): void
  /** Takes a part of one. */
  amend(change: (info: Info) => Info): void
  showMore(): void
}

/** All the rows are read each time, since a player who has risen would be missed by the next page alone. */
async function askForList(server: Server, count: number, after = ''): Promise<Reply<ScorePage>> {
  const limit = Math.min(count, MOST_AT_ONCE)
  const reply = await server.ask<ScorePage>(`/scores?limit=${limit}${after && `&after=${after}`}`)
  const page = reply.value
  if (!page?.next || limit === count) return reply
  const rest = await askForList(server, count - limit, page.next)
  if (!rest.value) return rest
  return { value: { ...rest.value, scores: [...page.scores, ...rest.value.scores] } }
}

/** The two are read a moment apart, so the player's own rank is taken from the list. */
function agreeing(info: Info, { me: row }: ScorePage): Info {
  return {
    ...info,
    me: info.me && { ...info.me, rank: row?.rank ?? null, best: row?.score ?? null },
  }
}

/**
 * With no `rows`, the leaderboard is not read. `onChange` is given each whole `Info` as it arrives,
 * and nothing when some other part of the word has changed.
 */
export function createStandings(
  server: Server,
  rows: number,
  onChange: (info?: Info) => void,
): Standings {
  let word: Word = {}

  const ask = (): Promise<[Reply<Info>, Reply<ScorePage>]> =>
    Promise.all([server.ask<Info>(''), rows ? askForList(server, rows) : {}])

  const poll = createPoll(ask, ([reply, listed]) => {
    if (!reply.value) {
      word = { ...word, failure: reply.failure ?? failure(reply.refusal) }
      onChange()
      return word.failure!.retryIn
    }
    const info = listed.value ? agreeing(reply.value, listed.value) : reply.value
    word = { info, list: listed.value ?? word.list }
    onChange(info)
    return listed.failure?.retryIn ?? (info.me?.rewardPending ? SOON_MS : REFRESH_MS)
  })

  return {
    ...poll,
    read: () => word,
    replace(info) {
      word = { info, list: word.list }
      poll.refresh()
      onChange(info)
    },
    replaceAtDeal(info) {
      word = { info, list: word.list }
      poll.postpone((0.5 + Math.random() / 2) * REFRESH_MS)
      onChange(info)
    },
    amend(change) {
      word = { ...word, info: change(word.info!) }
    },
    showMore() {
      rows = word.list!.scores.length + MORE_ROWS
      poll.refresh()
    },
  }
}
