import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { startPostgres } from '../../scripts/postgres'
import { benchLive } from './live'
import { benchProgress } from './progress'
import { benchRanking } from './ranking'
import { benchRefusals } from './refusals'

/** On a SQLite file and a PostgreSQL of its own, both on this computer. */
export async function benchContest(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), '2048-bench-'))
  const postgres = await startPostgres()
  try {
    const file = join(folder, 'contest.db')
    console.log(' SQLite')
    await benchProgress(file, 0.5)
    await benchLive(file, 1)
    await benchRanking(file)
    await benchRefusals(file)
    console.log(' PostgreSQL')
    await benchProgress(postgres.url, 0.4)
    await benchLive(postgres.url, 1)
    await benchLive(postgres.url, 2)
    await benchRanking(postgres.url)
    await benchRefusals(postgres.url)
  } finally {
    await postgres.remove()
    rmSync(folder, { recursive: true })
  }
}
