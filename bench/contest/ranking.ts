import { createContest, type Contest } from '@2048/server'
import { sql } from 'kysely'
import { openDatabase } from '../../packages/server/src/database'
import { isPostgres } from '../../packages/server/src/settings'
import { median, report } from '../measure'

const ID = 'crowd'
/** Few enough for a query's time limit. */
const BATCH = 50_000

/**
 * Adds finished players with codes of 400 characters. A fifth of them crowd into the lowest band of
 * scores, as a move limit would crowd them, and the others are scattered. Player 1 is the last.
 */
async function addPlayers(database: string, from: number, to: number): Promise<void> {
  const db = openDatabase(database)
  await sql`
    with recursive counted(n) as (
      select cast(${sql.lit(from)} as bigint) union all select n + 1 from counted where n < ${sql.lit(to)}
    )
    insert into g2048_rounds (id, contest, player, number, name, revision, code, score, top_tile,
      moves, dealt_at, played_at, precedence, to_beat, best)
    select 'round' || n, ${sql.lit(ID)}, cast(n as text), 1, 'Player', 1, ${sql.lit('x'.repeat(400))},
      case when n = 1 then 0 when n % 5 = 0 then 12 + n % 61 * 4 else 4 + n * 7919 % 20000 * 4 end,
      1024, 1000, 0, 0, -n, -1, 1
    from counted`.execute(db)
  await db.destroy()
}

/** What PostgreSQL would have done by itself, had the players come over days. */
async function tidy(database: string): Promise<void> {
  if (!isPostgres(database)) return
  const db = openDatabase(database)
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

/** The last player and the last page have the most to count. */
export async function benchRanking(database: string): Promise<void> {
  const contest = createContest({ id: ID, database, player: () => ({ id: 1, name: 'Last' }) })
  const paths = {
    'first page': '/scores',
    'last page': `/scores?after=8_-1_${'0'.repeat(32)}`,
    'last rank': '/',
  }
  let players = 0
  for (const count of [100_000, 1_000_000]) {
    for (; players < count; players += BATCH)
      await addPlayers(database, players + 1, players + BATCH)
    await tidy(database)
    for (const [name, path] of Object.entries(paths)) {
      const time = await millisecondsFor(contest, path)
      const target = count === 100_000 ? '20 ms' : undefined
      report(
        `${name}, ${count.toLocaleString('en')} players`,
        `${time.toFixed(1)} ms`,
        target,
        time < 20,
      )
    }
  }
  await contest.close()
}
