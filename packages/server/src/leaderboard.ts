// The ranking, a page at a time for players and whole for the organiser.
import type { Round } from './database'
import { MAX_PAGE, USUAL_PAGE } from './limits'
import { Refusal } from './refusal'
import type { Place, Store } from './store'
import type { Score } from './types'

type Row = Pick<Score, 'rank' | 'name' | 'score' | 'topTile' | 'moves'>

interface Page {
  scores: (Row & { code: string | null })[]
  /** The `after` of the next page. */
  next: string | null
}

const EXPORT_PAGE = 1000

function rowOf({ name, score, top_tile: topTile, moves }: Round, rank: number): Row {
  return { rank, name, score, topTile, moves }
}

function readLimit(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Math.min(Number(text), MAX_PAGE)
  throw new Refusal('invalid-request', 'limit must be a whole number from 1.')
}

function readPlace(text: string): Place {
  const [, score, precedence, id] = /^(\d{1,16})_(-\d{1,20})_([\da-f]{32})$/.exec(text) ?? []
  if (id) return { score: Number(score), precedence: Number(precedence), id }
  throw new Refusal('invalid-request', 'after must be the "next" of an earlier page.')
}

/** A page begins below a place and not at a count, so rising scores repeat no row. */
export async function readPage(
  store: Store,
  query: { limit?: string; after?: string },
  isUnderWay: (round: Round) => boolean,
): Promise<Page> {
  const limit = query.limit ? readLimit(query.limit) : USUAL_PAGE
  const after = query.after ? readPlace(query.after) : undefined
  const [rounds, above] = await Promise.all([
    store.page(limit + 1, after),
    after ? store.countDownTo(after) : 0,
  ])
  const last = rounds.length > limit && rounds[limit - 1]!
  return {
    scores: rounds.slice(0, limit).map((round, index) => ({
      ...rowOf(round, above + index + 1),
      code: isUnderWay(round) ? null : round.code,
    })),
    next: last ? `${last.score}_${last.precedence}_${last.id}` : null,
  }
}

export async function* allScores(store: Store): AsyncGenerator<Score> {
  let rank = 0
  let rounds = await store.page(EXPORT_PAGE)
  while (rounds.length) {
    for (const round of rounds) {
      // At least a millisecond, so that a round sent at once has a speed to show for it.
      const seconds = Math.max(1, round.played_at - round.dealt_at) / 1000
      const movesPerSecond = Number((round.moves / seconds).toFixed(2))
      const { player: playerId, code } = round
      yield { ...rowOf(round, ++rank), playerId, seconds, movesPerSecond, code }
    }
    rounds = await store.page(EXPORT_PAGE, rounds.at(-1))
  }
}
