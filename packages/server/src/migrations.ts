// How the tables are made. Never change a migration that is released: add the next. SQLite does
// not roll a half-done one back, so each step must bear being run again.
import { Migrator, sql, type CreateTableBuilder, type Kysely } from 'kysely'
import type { Tables } from './database'
import { isPostgres } from './settings'

async function addContestsAndRounds({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('g2048_contests')
    .ifNotExists()
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('rules', 'text', (column) => column.notNull())
    .execute()

  let rounds: CreateTableBuilder<string, string> = schema
    .createTable('g2048_rounds')
    .ifNotExists()
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('game', 'text')
  const columns = {
    text: ['contest', 'player', 'name', 'code'],
    integer: ['number', 'revision', 'moves', 'best'],
    // As JavaScript's numbers, which both drivers then hand back unchanged.
    'double precision': ['score', 'top_tile', 'dealt_at', 'played_at', 'precedence', 'to_beat'],
  }
  for (const type of ['integer', 'double precision', 'text'] as const) {
    for (const name of columns[type]) {
      rounds = rounds.addColumn(name, type, (column) => column.notNull())
    }
  }
  await rounds.addUniqueConstraint('g2048_tries', ['contest', 'player', 'number']).execute()

  await schema
    .createIndex('g2048_ranking')
    .ifNotExists()
    .on('g2048_rounds')
    .columns(['contest', 'score', 'precedence', 'id'])
    .where(sql.ref('best'), '=', 1)
    .execute()
}

/** The scores of one band. The tables hold it, so it can change only by a migration. */
export const BAND_WIDTH = 256

/**
 * Counts the leaderboard's players by band of scores, so that a rank need count only its own band's
 * one by one. Triggers keep the counts, which costs a write no second query.
 */
async function addBands(db: Kysely<unknown>, onPostgres: boolean): Promise<void> {
  const run = (statement: string): Promise<unknown> => sql.raw(statement).execute(db)
  const bandOf = (row: string): string => `cast(${row}.score as bigint) / ${BAND_WIDTH}`
  // A band has a row for each last character of a player's id, so that those who enter it at once
  // do not all wait for one row.
  const stripeOf = (row: string): string => `substr(${row}.player, length(${row}.player))`
  const keyOf = (row: string): string => `${row}.contest, ${bandOf(row)}, ${stripeOf(row)}`
  const add = `insert into g2048_bands values (${keyOf('new')}, new.best)
    on conflict (contest, band, stripe) do update set players = g2048_bands.players + new.best;`
  const take = `update g2048_bands set players = players - old.best
    where (contest, band, stripe) = (${keyOf('old')});`
  const triggers = {
    insert: ['new.best = 1', add],
    // The higher band first: writers that lock bands in one order cannot deadlock.
    update: [
      `new.best <> old.best or (new.best = 1 and ${bandOf('new')} <> ${bandOf('old')})`,
      add + take,
    ],
    delete: ['old.best = 1', take],
  }

  await run(`create table if not exists g2048_bands (contest text not null, band bigint not null,
    stripe text not null, players integer not null, primary key (contest, band, stripe))`)
  for (const [event, [condition, body]] of Object.entries(triggers)) {
    const name = `g2048_bands_on_${event}`
    const when = `${name} after ${event} on g2048_rounds for each row when (${condition})`
    if (onPostgres) {
      await run(`create function ${name}() returns trigger language plpgsql
        as $$ begin ${body} return null; end $$`)
      await run(`create trigger ${when} execute function ${name}()`)
    } else await run(`create trigger if not exists ${when} begin ${body} end`)
  }
  await run(`insert into g2048_bands
    select ${keyOf('g2048_rounds')}, count(*) from g2048_rounds where best = 1 group by 1, 2, 3
    on conflict (contest, band, stripe) do update set players = excluded.players`)
}

/** Runs those that the database lacks, in the order of their names. */
export async function migrate(db: Kysely<Tables>, address: string): Promise<void> {
  const { error } = await new Migrator({
    db,
    provider: {
      getMigrations: async () => ({
        '0001-contests-and-rounds': { up: addContestsAndRounds },
        '0002-bands': { up: (db) => addBands(db, isPostgres(address)) },
      }),
    },
    migrationTableName: 'g2048_migrations',
    migrationLockTableName: 'g2048_migrations_lock',
  }).migrateToLatest()
  if (error) throw error
}
