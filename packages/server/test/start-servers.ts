import { startPostgres } from '../../../scripts/postgres'
import { startPgBouncer } from './pgbouncer'

/** One PostgreSQL and one PgBouncer for the whole run. Each file of tests makes its own database. */
export default async function startServers({ provide }) {
  const postgres = await startPostgres()
  const pooler = await startPgBouncer(postgres.url).catch(async (error) => {
    await postgres.remove()
    throw error
  })
  provide('servers', { direct: postgres.url, pooled: pooler.url })
  return () => pooler.remove().finally(postgres.remove)
}
