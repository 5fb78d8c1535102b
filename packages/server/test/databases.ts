import { randomBytes } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import Database from 'libsql'
import pg from 'pg'
import { afterAll, afterEach, beforeAll, inject, onTestFinished, vi } from 'vitest'

/** `sqlite`, or one of the projects of vitest.config.ts. */
export const KIND = process.env.TEST_DATABASE ?? 'sqlite'
export const ON_POSTGRES = KIND !== 'sqlite'

/** The database of a file of tests. Each test has a contest of its own in it. */
export const place = { database: '', folder: '' }

/** Runs statements past the contest. A single query gives its rows. */
export async function runSql(database, text) {
  if (!database.startsWith('postgres')) {
    const file = new Database(database)
    try {
      return text.startsWith('select') ? file.prepare(text).all() : void file.exec(text)
    } finally {
      file.close()
    }
  }
  const client = new pg.Client(database)
  await client.connect()
  return (await client.query(text).finally(() => client.end())).rows
}

/** Stands before PostgreSQL's own clock, so that `stopTime` can stop it. Readings keep their order. */
const STOPPABLE_CLOCK = `
  create table stopped_clock (at timestamptz);
  create sequence clock_readings;
  create function public.clock_timestamp() returns timestamptz language sql as $$
    select coalesce(
      (select at + nextval('clock_readings') % 1000 * interval '1 microsecond' from stopped_clock),
      pg_catalog.clock_timestamp())
  $$`

/** An empty database of the kind under test. */
export async function newDatabase() {
  const name = `test_${randomBytes(8).toString('hex')}`
  if (!ON_POSTGRES) return join(place.folder, `${name}.db`)
  const { direct, pooled } = inject('servers')
  const named = (server) => server.replace(/postgres$/, name)
  await runSql(direct, `create database ${name}`)
  await runSql(
    named(direct),
    `${STOPPABLE_CLOCK};
    alter database ${name} set search_path = public, pg_catalog;
    alter database ${name} set extra_float_digits = ${KIND === 'postgres' ? 0 : 1}`,
  )
  return named(KIND === 'pgbouncer' ? pooled : direct)
}

beforeAll(async () => {
  place.folder = mkdtempSync(join(tmpdir(), '2048-contest-'))
  place.database = await newDatabase()
})
afterAll(() => rmSync(place.folder, { recursive: true }))
afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

export const NOON = Date.parse('2030-05-01T12:00Z')

/** Stops the process's and the database's clocks at `NOON`, and gives what moves them on by seconds. */
export async function stopTime(database = place.database) {
  const startAgain = "delete from stopped_clock; select setval('clock_readings', 1)"
  async function wait(seconds) {
    vi.setSystemTime(Date.now() + seconds * 1000)
    const stop = `insert into stopped_clock values ('${new Date().toISOString()}')`
    if (ON_POSTGRES) await runSql(database, `${startAgain}; ${stop}`)
  }
  vi.useFakeTimers({ toFake: ['Date'], now: NOON })
  if (ON_POSTGRES) onTestFinished(async () => void (await runSql(database, startAgain)))
  await wait(0)
  return wait
}
