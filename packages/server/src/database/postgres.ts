// A PostgreSQL pool, as Kysely wants it. Nothing here keeps state in a session, so a pooler may
// give each transaction to another one.
import type { PostgresPool, PostgresPoolClient } from 'kysely'
import type { PoolClient } from 'pg'
import { unavailable } from '../refusal'

/** How long PostgreSQL may keep a request waiting before it counts as down. */
export const PATIENCE_MS = 10_000

const UNTRUSTED = /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)|ALTNAME/

function explain(error: Error & { code?: string }): Error {
  if (!UNTRUSTED.test(error.code ?? '')) return error
  return new Error(
    `PostgreSQL's certificate is not trusted (${error.message}). Add sslrootcert=FILE to the ` +
      'address to trust the certificate in that file, or sslmode=no-verify to encrypt without checking it.',
  )
}

/** A `queryTimeout` of 0 lets a query take any time. */
export async function openPostgres(address: string, queryTimeout: number): Promise<PostgresPool> {
  const { DatabaseError, Pool, TypeOverrides, types } = await import('pg')
  const numbers = new TypeOverrides()
  // Every bigint of ours was a JavaScript number.
  numbers.setTypeParser(types.builtins.INT8, Number)
  const pool = new Pool({
    connectionString: address,
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: queryTimeout,
    types: numbers,
  })
  // A lost connection fails the query that uses it. Unheard, it would also end the process.
  const ignore = (): void => {}
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore))

  /** A connection that has not answered is closed, which also rolls its transaction back. */
  function borrow(client: PoolClient): PostgresPoolClient {
    let silence: Error | undefined
    async function query(text: string, values: unknown[]): Promise<unknown> {
      try {
        if (silence) throw silence
        return await client.query(text, values)
      } catch (error) {
        if (!(error instanceof DatabaseError)) silence = error as Error
        throw unavailable(error)
      }
    }
    return { query, release: () => client.release(silence) } as PostgresPoolClient
  }

  return {
    connect: () =>
      pool.connect().then(borrow, (error: Error) => {
        throw unavailable(explain(error))
      }),
    end: () => pool.end(),
  }
}
