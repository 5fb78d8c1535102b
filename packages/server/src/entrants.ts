// The players and their rounds, as the organiser sees them.
import type { Entrant, EntrantPage, EntrantRounds, FieldValues } from '@2048/core/internal'
import { sql, type SqlBool } from 'kysely'
import type { PlayerRow, RoundRow } from './database/tables'
import { readOwnRounds } from './dealing'
import { publicCode, rankOf, readRanked } from './leaderboard'
import { nameKey } from './name-key'
import { fitName } from './names'
import { Refusal } from './refusal'
import type { Scope } from './scope'
import { secondsOf } from './scores'
import { readMoment } from './state'

const PAGE = 50
/** Each needs a count of its own for its rank. */
const MATCHES = 20
const ROUNDS = 100

function entrantOf(player: PlayerRow, best?: RoundRow & { rank: number }): Entrant {
  const { key, id, name, reward } = player
  return {
    key,
    id,
    name,
    rank: best?.rank ?? null,
    score: best?.score ?? null,
    topTile: best?.top_tile ?? null,
    triesUsed: player.tries_used,
    blocked: !!player.blocked,
    fields: JSON.parse(player.fields) as FieldValues,
    reward,
  }
}

async function readEntrant(scope: Scope, player: PlayerRow): Promise<Entrant> {
  const { best } = await readOwnRounds(scope, player)
  return entrantOf(player, best && { ...best, rank: await rankOf(scope, best) })
}

const playersOf = ({ db, contest }: Scope) =>
  db.selectFrom('g2048_players').selectAll().where('contest', '=', contest)

export async function findEntrant(scope: Scope, key: string): Promise<PlayerRow> {
  const player = await playersOf(scope).where('key', '=', key).executeTakeFirst()
  if (!player) throw new Refusal('not-found', 'There is no such player.')
  return player
}

async function search(scope: Scope, typed: string): Promise<Entrant[]> {
  const text = fitName(typed)
  const pattern = `%${nameKey(text).replace(/[!%_]/g, '!$&')}%`
  const players = await playersOf(scope)
    .where(sql<SqlBool>`(name_key like ${pattern} escape '!' or id = ${text})`)
    // The closest match comes first, so that a short name is found among many that hold it.
    .orderBy(sql`length(name_key)`)
    .limit(MATCHES)
    .execute()
  const found: Entrant[] = []
  for (const player of players) found.push(await readEntrant(scope, player))
  return found.sort((a, b) => (a.rank ?? Number.MAX_VALUE) - (b.rank ?? Number.MAX_VALUE))
}

/** Those who are not on the leaderboard, in the order of joining, and the blocked last. */
async function listUnranked(scope: Scope, skip: number, limit: number): Promise<EntrantPage> {
  const players = await playersOf(scope)
    .where(
      sql<SqlBool>`not exists (select 1 from g2048_rounds
      where contest = g2048_players.contest and player = g2048_players.id and best > 0)`,
    )
    .orderBy('blocked')
    .orderBy('joined_at')
    .orderBy('id')
    .limit(limit + 1)
    .offset(skip)
    .execute()
  return {
    players: players.slice(0, limit).map((player) => entrantOf(player)),
    next: players.length > limit ? String(skip + limit) : null,
  }
}

/** `after` is a place on the leaderboard, or past its end a count of the other players. */
export async function listEntrants(
  scope: Scope,
  query: { search?: string; after?: string },
): Promise<EntrantPage> {
  const { after = '' } = query
  if (query.search?.trim()) return { players: await search(scope, query.search), next: null }
  if (/^\d{1,9}$/.test(after)) return listUnranked(scope, Number(after), PAGE)

  const { ranked, next } = await readRanked(scope, PAGE, after)
  const keys = ranked.map(({ key }) => key)
  const rows = keys.length ? await playersOf(scope).where('key', 'in', keys).execute() : []
  const players = ranked.flatMap((best) =>
    rows.filter(({ key }) => key === best.key).map((player) => entrantOf(player, best)),
  )
  if (next) return { players, next }
  const others = await listUnranked(scope, 0, PAGE - ranked.length)
  return { players: [...players, ...others.players], next: others.next }
}

export async function listRounds(scope: Scope, player: PlayerRow): Promise<EntrantRounds> {
  const moment = await readMoment(scope)
  const rounds = await scope.db
    .selectFrom('g2048_rounds')
    .selectAll()
    .where('contest', '=', scope.contest)
    .where('player', '=', player.id)
    // The best round is listed however old it is.
    .orderBy('best', 'desc')
    .orderBy('number', 'desc')
    .limit(ROUNDS)
    .execute()
  return {
    player: await readEntrant(scope, player),
    rounds: rounds
      .sort((a, b) => b.number - a.number)
      .map((round) => ({
        number: round.number,
        liveRound: round.heat || null,
        score: round.score,
        topTile: round.top_tile,
        moves: round.moves,
        seconds: secondsOf(round),
        dealtAt: round.dealt_at,
        best: !!round.best,
        code: publicCode(scope, moment, round),
      })),
  }
}
