import { createContest, type Contest } from '@2048/server'
import { sql } from 'kysely'
import { isPostgres, openDatabase } from '../../packages/server/src/database/open'
import { median, report } from '../measure'

const ID = 'crowd'
const PLAYERS = 100_000
/** Few enough for a query's time limit. */
const BATCH = 20_000

/** Adds finished players with codes of 400 characters. Player 1 is the last. */
async function addPlayers(database: string, from: number, to: number): Promise<void> {
  const { db, prepare } = openDatabase(database)
  await prepare()
  const counted = sql`with recursive counted(n) as (
    select cast(${sql.lit(from)} as bigint) union all select n + 1 from counted where n < ${sql.lit(to)}
  )`
  await sql`${counted}
    insert into g2048_players (contest, id, key, name, name_key, renamed, fields, joined_at,
      tries_used, blocked, reward_lease)
    select ${sql.lit(ID)}, cast(n as text), 'key' || n, 'Player', 'PLAYER', 0, '{}', n, 1, 0, 0
    from counted`.execute(db)
  await sql`${counted}
    insert into g2048_rounds (id, contest, player, number, revision, code, ended, score, top_tile,
      moves, dealt_at, played_at, precedence, to_beat, best)
    select substr(cast(1000000000000000 + n as text) || '0000000000000000', 1, 32), ${sql.lit(ID)},
      cast(n as text), 1, 1, ${sql.lit('x'.repeat(400))}, 1,
      case when n = 1 then 0 else 4 + n * 7919 % 20000 * 4 end, 1024, 1000, 0, 0, -n, -1, 1
    from counted`.execute(db)
  await db.destroy()
}

/** What PostgreSQL would have done by itself, had the players come over days. */
async function tidy(database: string): Promise<void> {
  if (!isPostgres(database)) return
  const { db } = openDatabase(database)
  await sql`vacuum analyze`.execute(db)
  await db.destroy()
}

async function millisecondsFor(contest: Contest, path: string): Promise<number> {
  const times: number[] = []
  for (let round = 0; round < 15; round++) {
    const start = performance.now()
    const response = await contest.fetch(new Request(`http://127.0.0.1${path}`))
    const answer = await response.text()
    times.push(performance.now() - start)
    if (!response.ok) throw new Error(answer)
  }
  return median(times)
}

/** The last player and the last page have the most to count. Each page also gives that player's own rank. */
export async function benchRanking(database: string): Promise<void> {
  for (let players = 0; players < PLAYERS; players += BATCH) {
    await addPlayers(database, players + 1, players + BATCH)
  }
  await tidy(database)
  const contest = createContest({ id: ID, database, player: () => ({ id: 1, name: 'Last' }) })
  const paths = {
    'first page': '/scores',
    'last page': `/scores?after=8_-1_${'0'.repeat(32)}`,
    'last rank': '/',
  }
  for (const [name, path] of Object.entries(paths)) {
    const time = await millisecondsFor(contest, path)
    report(
      `${name}, ${PLAYERS.toLocaleString('en')} players`,
      `${time.toFixed(1)} ms`,
      '20 ms',
      time < 20,
    )
  }
  await contest.close()
}
