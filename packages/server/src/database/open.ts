// The connection to either database, and its clock.
import { Kysely, PostgresDialect, sql, type RawBuilder } from 'kysely'
import { Refusal } from '../refusal'
import { isMigrated, migrate } from './migrations'
import { openPostgres, PATIENCE_MS } from './postgres'
import { sqliteDialect } from './sqlite'
import type { Db } from './tables'

export interface Database {
  /** It connects at its first query. A fault of the database is thrown as `unavailable`. */
  db: Db
  /** The time in microseconds, as part of a query. Every process on the database has the same. */
  clock(): RawBuilder<number>
  /** Makes the tables, or brings them up to date. Call it before any query. */
  prepare(): Promise<void>
}

export const isPostgres = (address: string): boolean => /^postgres(ql)?:\/\//.test(address)

/** Whether a write failed because a racing one had taken a unique value. */
export function isConflict(error: unknown): boolean {
  const { code = '' } = ((error instanceof Refusal && error.cause) || {}) as { code?: string }
  return code === '23505' || /^SQLITE_CONSTRAINT_(UNIQUE|PRIMARYKEY)/.test(code)
}

function onPostgres(address: string): Database {
  const connect = (queryTimeout: number): Db =>
    new Kysely({
      dialect: new PostgresDialect({ pool: () => openPostgres(address, queryTimeout) }),
    })
  const db = connect(PATIENCE_MS)
  return {
    db,
    clock: () => sql`cast(extract(epoch from clock_timestamp()) * 1000000 as bigint)`,
    async prepare() {
      if (await isMigrated(db, 'postgres')) return
      // Large tables take longer than a request may.
      const patient = connect(0)
      await migrate(patient, 'postgres').finally(() => patient.destroy())
    },
  }
}

/** The processes that share a file are on one computer, so its clock is theirs. */
function onSqlite(file: string): Database {
  const db: Db = new Kysely({ dialect: sqliteDialect(file) })
  let millisecond = 0
  let readings = 0
  return {
    db,
    clock() {
      // Readings within a millisecond keep their order.
      const now = Date.now()
      readings = now === millisecond ? Math.min(readings + 1, 999) : 0
      millisecond = now
      return sql`${now * 1000 + readings}`
    },
    async prepare() {
      if (!(await isMigrated(db, 'sqlite'))) await migrate(db, 'sqlite')
    },
  }
}

export function openDatabase(address: string): Database {
  return isPostgres(address) ? onPostgres(address) : onSqlite(address)
}
