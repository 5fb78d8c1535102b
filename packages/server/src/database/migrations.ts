// How the tables are made. Never change what a released migration leaves for the later ones: add the next.
import { sql } from 'kysely'
import { nameKey } from '../name-key'
import { unavailable } from '../refusal'
import { randomId } from '../secrets'
import type { BrowserRow, Db, PlayerRow } from './tables'

type Dialect = 'postgres' | 'sqlite'

const ROWS_PER_INSERT = 500

async function run(db: Db, ...statements: string[]): Promise<void> {
  for (const statement of statements) await sql.raw(statement).execute(db)
}

/** An earlier release may have stopped half-way through this one, so it bears being run again. */
function addContestsAndRounds(db: Db): Promise<void> {
  return run(
    db,
    'create table if not exists g2048_contests (id text primary key, rules text not null)',
    `create table if not exists g2048_rounds (id text primary key, game text,
      number integer not null, revision integer not null, moves integer not null,
      best integer not null, score double precision not null, top_tile double precision not null,
      dealt_at double precision not null, played_at double precision not null,
      precedence double precision not null, to_beat double precision not null,
      contest text not null, player text not null, name text not null, code text not null,
      constraint g2048_tries unique (contest, player, number))`,
    `create index if not exists g2048_ranking on g2048_rounds (contest, score, precedence, id)
      where best = 1`,
  )
}

/** Removes all that `0002-bands` added, which is why a new database never runs that migration. */
async function dropBands(db: Db, dialect: Dialect): Promise<void> {
  for (const event of ['insert', 'update', 'delete']) {
    const name = `g2048_bands_on_${event}`
    const drop =
      dialect === 'postgres' ? `function if exists ${name}() cascade` : `trigger if exists ${name}`
    await run(db, `drop ${drop}`)
  }
  await run(db, 'drop table if exists g2048_bands', 'drop table if exists g2048_migrations_lock')
}

/** Each player of the rounds gets a row. A guest's id was the hash of their cookie. */
async function copyPlayers(db: Db): Promise<void> {
  type Found = Pick<PlayerRow, 'contest' | 'id' | 'name' | 'tries_used' | 'joined_at'>
  const { rows } = await sql<Found>`select contest, player as id, max(name) as name,
      max(number) as tries_used, min(dealt_at) as joined_at
    from g2048_rounds group by contest, player order by joined_at`.execute(db)
  const namesakes = new Map<string, number>()
  while (rows.length) {
    const browsers: BrowserRow[] = []
    const players = rows.splice(0, ROWS_PER_INSERT).map((found): PlayerRow => {
      const { contest, id, name } = found
      const slot = JSON.stringify([contest, nameKey(name)])
      const namesake = /^guest-[\da-f]{32}$/.test(id) ? (namesakes.get(slot) ?? 0) : null
      if (namesake !== null) {
        namesakes.set(slot, namesake + 1)
        browsers.push({ contest, hash: id.slice('guest-'.length), player: id, present: 1 })
      }
      const unset = { renamed: 0, blocked: 0, fields: '{}', reward: null, reward_lease: 0 } as const
      return { ...found, ...unset, key: randomId(), name_key: nameKey(name), namesake }
    })
    await db.insertInto('g2048_players').values(players).execute()
    if (browsers.length) await db.insertInto('g2048_browsers').values(browsers).execute()
  }
}

async function addPlayers(db: Db, dialect: Dialect): Promise<void> {
  await dropBands(db, dialect)
  if (dialect === 'postgres') {
    // With `extra_float_digits = 0` it rounds a float as it sends it. SQLite's come back whole.
    const columns = ['score', 'top_tile', 'dealt_at', 'played_at', 'precedence', 'to_beat']
    await run(
      db,
      `alter table g2048_rounds ${columns.map((name) => `alter ${name} type bigint`).join()}`,
      // A rank counts the higher scores. This index stores equal scores once, and is quicker to count.
      'create index g2048_scores on g2048_rounds (contest, score) where best = 1',
    )
  }
  await run(
    db,
    "alter table g2048_contests add column state text not null default '{}'",
    "alter table g2048_rounds add column turns text not null default ''",
    'alter table g2048_rounds add column heat integer not null default 0',
    'alter table g2048_rounds add column ended integer not null default 0',
    'alter table g2048_rounds add column reward_asked integer not null default 0',
    'update g2048_rounds set ended = 1 where game is null',
    'create index g2048_heats on g2048_rounds (contest, heat) where heat > 0',
    `create table g2048_players (contest text not null, id text not null, key text not null unique,
      name text not null, name_key text not null, namesake integer, renamed integer not null,
      fields text not null, joined_at bigint not null, tries_used integer not null,
      blocked integer not null, reward text, reward_lease bigint not null,
      primary key (contest, id), unique (contest, name_key, namesake))`,
    'create index g2048_arrivals on g2048_players (contest, joined_at) where blocked = 0',
    `create table g2048_browsers (contest text not null, hash text not null, player text not null,
      present integer, primary key (contest, player, hash), unique (contest, hash, present))`,
    'create table g2048_keys (contest text not null, hash text not null, primary key (contest, hash))',
  )
  await copyPlayers(db)
  await run(db, 'alter table g2048_rounds drop column name')
}

const MIGRATIONS = Object.entries({
  '0001-contests-and-rounds': addContestsAndRounds,
  '0003-players': addPlayers,
})
const LATEST = MIGRATIONS.at(-1)![0]

/** The name of the last migration that has run. It is empty for a new database. */
async function lastRun(db: Db, dialect: Dialect): Promise<string> {
  // `to_regclass` would answer from a cache, which misses a table that was made while we awaited the lock.
  const table =
    dialect === 'postgres'
      ? sql`select 1 from pg_tables
          where tablename = 'g2048_migrations' and schemaname = any (current_schemas(false))`
      : sql`select 1 from sqlite_master where name = 'g2048_migrations'`
  if (!(await table.execute(db)).rows.length) return ''
  const latest = sql<{ name: string | null }>`select max(name) as name from g2048_migrations`
  const name = (await latest.execute(db)).rows[0]!.name ?? ''
  if (name <= LATEST) return name
  throw unavailable(new Error('Its tables are those of a later release of @2048/server.'))
}

export async function isMigrated(db: Db, dialect: Dialect): Promise<boolean> {
  return (await lastRun(db, dialect)) === LATEST
}

/**
 * Runs the migrations that the database lacks: all of them, or none. Kysely's own migrator holds its
 * lock in a session, which a pooler gives away, and takes another schema's tables for this one's.
 */
export function migrate(database: Db, dialect: Dialect): Promise<void> {
  return database.transaction().execute(async (db) => {
    if (dialect === 'postgres') await run(db, 'select pg_advisory_xact_lock(2048, 2048)')
    const last = await lastRun(db, dialect)
    if (!last) {
      await run(
        db,
        `create table if not exists g2048_migrations (name varchar(255) not null primary key,
          timestamp varchar(255) not null)`,
      )
    }
    for (const [name, up] of MIGRATIONS) {
      if (name <= last) continue
      await up(db, dialect)
      await sql`insert into g2048_migrations values (${name}, ${new Date().toISOString()})`.execute(
        db,
      )
    }
  })
}
