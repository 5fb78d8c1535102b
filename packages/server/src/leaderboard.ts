// The ranking of each player's best round.
import type { ScorePage, ScoreRow } from '@2048/core/internal'
import { sql, type SqlBool } from 'kysely'
import type { PlayerRow, RoundRow } from './database/tables'
import { readOwnRounds } from './dealing'
import { MAX_PAGE, USUAL_PAGE } from './limits'
import type { Visit } from './players'
import { Refusal } from './refusal'
import type { Scope } from './scope'
import type { Moment } from './state'
import { isSecret, type Timed } from './timing'
import { codeOf } from './turns'

/** Where a round stands on the leaderboard. */
export type Place = Pick<RoundRow, 'score' | 'precedence' | 'id'>

/** A round with what may be shown of its player. */
export type NamedRound = RoundRow & Pick<PlayerRow, 'key' | 'name'>

// Written out, because a database uses the ranking's index only if it sees this value.
export const IS_BEST = sql<SqlBool>`best = 1`

/** How many rounds stand above a place, or with `>=` at it too. */
async function count({ db, contest }: Scope, ties: '>' | '>=', place: Place): Promise<number> {
  const ranked = sql`select count(*) from g2048_rounds where contest = ${contest} and ${IS_BEST}`
  const { rows } = await sql<{ count: number }>`select (${ranked} and score > ${place.score})
    + (${ranked} and score = ${place.score}
      and (precedence, id) ${sql.raw(ties)} (${place.precedence}, ${place.id})) as count`.execute(
    db,
  )
  return rows[0]!.count
}

export const rankOf = async (scope: Scope, best: Place): Promise<number> =>
  1 + (await count(scope, '>', best))

/** The leaderboard from its top, or from below a place. */
export async function readLeaders(
  { db, contest }: Scope,
  limit: number,
  after?: Place,
): Promise<NamedRound[]> {
  const isBelow = after
    ? sql`and (score, precedence, id) < (${after.score}, ${after.precedence}, ${after.id})`
    : sql``
  const { rows } = await sql<NamedRound>`select leader.*, key, name
    from (select * from g2048_rounds where contest = ${contest} and ${IS_BEST} ${isBelow}
      order by score desc, precedence desc, id desc limit ${limit}) as leader
    join g2048_players as player on player.contest = leader.contest and player.id = leader.player
    order by score desc, precedence desc, leader.id desc`.execute(db)
  return rows
}

function readPlace(text: string): Place {
  const [, score, precedence, id] = /^(\d{1,16})_(-\d{1,16})_([\da-f]{32})$/.exec(text) ?? []
  if (id) return { score: Number(score), precedence: Number(precedence), id }
  throw new Refusal('invalid-request', 'after must be the "next" of an earlier page.')
}

/** A page begins below a place and not at a count, so rising scores repeat no row. */
export async function readRanked(
  scope: Scope,
  limit: number,
  cursor?: string,
): Promise<{ ranked: (NamedRound & { rank: number })[]; next: string | null }> {
  const after = cursor ? readPlace(cursor) : undefined
  const [rounds, above] = await Promise.all([
    readLeaders(scope, limit + 1, after),
    after ? count(scope, '>=', after) : 0,
  ])
  const last = rounds.length > limit && rounds[limit - 1]!
  return {
    ranked: rounds.slice(0, limit).map((round, index) => ({ ...round, rank: above + index + 1 })),
    next: last ? `${last.score}_${last.precedence}_${last.id}` : null,
  }
}

/** A round's code, unless its seed is still a secret. */
export function publicCode(
  scope: Scope,
  moment: Moment,
  round: Timed & Pick<RoundRow, 'code' | 'turns'>,
): string | null {
  return isSecret(scope, moment, round) ? null : codeOf(round)
}

function readLimit(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Math.min(Number(text), MAX_PAGE)
  throw new Refusal('invalid-request', 'limit must be a whole number from 1.')
}

function rowOf(
  { score, top_tile: topTile, moves }: RoundRow,
  name: string,
  rank: number,
): Omit<ScoreRow, 'code'> {
  return { rank, name, score, topTile, moves }
}

export async function readScorePage(
  scope: Scope,
  { moment, player }: Visit,
  query: { limit?: string; after?: string },
): Promise<ScorePage> {
  const limit = query.limit ? readLimit(query.limit) : USUAL_PAGE
  const { ranked, next } = await readRanked(scope, limit, query.after)
  const listed = ranked.find((round) => round.player === player?.id)
  const best = listed ?? (await readOwnRounds(scope, player)).best
  return {
    scores: ranked.map((round) => ({
      ...rowOf(round, round.name, round.rank),
      code: publicCode(scope, moment, round),
    })),
    me: best ? rowOf(best, player!.name, listed?.rank ?? (await rankOf(scope, best))) : null,
    next,
  }
}
