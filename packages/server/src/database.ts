// The tables, and the connection to either database.
import { Kysely, PostgresDialect, SqliteDialect, type Dialect } from 'kysely'
import { isPostgres } from './settings'
import { openSqlite } from './sqlite'

/** SQLite has no booleans. */
type Flag = 0 | 1

/** One try of one player. Times are in milliseconds since 1970. */
export interface Round {
  id: string
  contest: string
  player: string
  /** From 1. A player cannot have two rounds of one number, which settles racing starts. */
  number: number
  name: string
  /** Rises with each change, so that of two racing changes only one is made. */
  revision: number
  code: string
  /** The position as JSON, so that only new turns need replaying. `null` once the round has ended. */
  game: string | null
  score: number
  top_tile: number
  moves: number
  dealt_at: number
  played_at: number
  /** Among equal scores the higher is ahead: minus the microsecond at which the score was reached. */
  precedence: number
  /** The score of the player's best earlier round, or -1. */
  to_beat: number
  /** Whether this is the player's round on the leaderboard. */
  best: Flag
}

export interface Tables {
  g2048_contests: { id: string; rules: string }
  g2048_rounds: Round
}

/** How long PostgreSQL may keep a request waiting before it counts as down. */
const PATIENCE_MS = 10_000

function postgres(connectionString: string): Dialect {
  return new PostgresDialect({
    async pool() {
      const { Pool } = await import('pg')
      const pool = new Pool({
        connectionString,
        connectionTimeoutMillis: PATIENCE_MS,
        query_timeout: PATIENCE_MS,
      })
      // A lost connection fails the query that uses it. Unheard, it would also end the process.
      const ignore = (): void => {}
      return pool.on('error', ignore).on('connect', (client) => client.on('error', ignore))
    },
  })
}

/** It connects at its first query. */
export function openDatabase(address: string): Kysely<Tables> {
  const sqlite = new SqliteDialect({ database: () => openSqlite(address) })
  return new Kysely({ dialect: isPostgres(address) ? postgres(address) : sqlite })
}
