#!/usr/bin/env node
import { existsSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { writeCsv } from '../csv'
import { isPostgres } from '../database/open'
import { Refusal } from '../refusal'
import type { Contest } from '../types'
import { HELP, readFlags, type Flags } from './flags'
import { openByFlags } from './open'
import { serve } from './serve'

/** For the organiser, who need not repeat the rules. A slip of the keys makes no new database. */
async function withStoredContest(
  flags: Flags,
  work: (contest: Contest) => Promise<void>,
): Promise<void> {
  const { database, id } = flags
  if (!isPostgres(database) && !existsSync(database)) {
    throw new Error(`There is no file ${database}. Name the contest's with --database.`)
  }
  const { contest, existed } = await openByFlags({ ...flags, rules: {} })
  try {
    if (!existed) throw new Error(`This database has no contest called "${id}". See --id.`)
    await work(contest)
  } finally {
    await contest.close()
  }
}

async function exportScores(contest: Contest, { out, database }: Flags): Promise<void> {
  const csv = await writeCsv(contest.scores(), [])
  if (out === undefined) return pipeline([csv], process.stdout)
  if (resolve(out) === resolve(database)) throw new Error('--out must not be the database itself.')
  await writeFile(out, csv).catch((error: Error) => {
    throw new Error(`--out cannot be written. Is it open in a spreadsheet? ${error.message}`)
  })
}

async function removePlayer(contest: Contest, player: string): Promise<void> {
  // The export puts an apostrophe before an id that a spreadsheet would take for a number.
  if (!(await contest.remove(player)) && !(await contest.remove(player.replace(/^'/, '')))) {
    throw new Error(`No player has the id "${player}". The export gives each one's playerId.`)
  }
  console.log(`Removed ${player}.`)
}

async function run(flags: Flags): Promise<void> {
  const [command, player, ...more] = flags.words
  if (flags.help) return console.log(HELP)
  if (!command) return serve(flags)
  if (command === 'export' && !player) {
    return withStoredContest(flags, (contest) => exportScores(contest, flags))
  }
  if (command === 'remove' && player && !more.length) {
    return withStoredContest(flags, (contest) => removePlayer(contest, player))
  }
  throw new Error(`"${flags.words.join(' ')}" is neither "export" nor "remove PLAYER". See --help.`)
}

try {
  await run(readFlags(process.argv.slice(2)))
} catch (error) {
  const isDatabase = error instanceof Refusal && error.cause
  console.error(
    isDatabase ? `The database cannot be used. ${String(error.cause)}` : (error as Error).message,
  )
  process.exit(1)
}
