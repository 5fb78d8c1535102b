import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { startPostgres } from '../../scripts/postgres'
import { benchProgress } from './progress'
import { benchRanking } from './ranking'

/** On a SQLite file and a PostgreSQL of its own, both on this computer. */
export async function benchContest(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), '2048-bench-'))
  const postgres = await startPostgres()
  try {
    const databases = { SQLite: join(folder, 'contest.db'), PostgreSQL: postgres.url }
    for (const [name, database] of Object.entries(databases)) {
      console.log(` ${name}`)
      await benchProgress(database)
      await benchRanking(database)
    }
  } finally {
    await postgres.remove()
    rmSync(folder, { recursive: true })
  }
}
