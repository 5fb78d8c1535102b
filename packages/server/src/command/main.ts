#!/usr/bin/env node
import { existsSync } from 'node:fs'
import { pipeline } from 'node:stream/promises'
import { stringify } from 'csv-stringify'
import { allScores } from '../leaderboard'
import { isPostgres, readSettings } from '../settings'
import { openStore, type Store } from '../store'
import type { Score } from '../types'
import { HELP, readFlags, type Flags } from './flags'
import { serve } from './serve'

const COLUMNS: (keyof Score)[] = [
  'rank',
  'name',
  'score',
  'topTile',
  'moves',
  'seconds',
  'movesPerSecond',
  'playerId',
  'code',
]

/** For the organiser, who need not repeat the rules. A slip of the keys makes no new database. */
async function withPlayedContest(
  flags: Flags,
  work: (store: Store) => Promise<void>,
): Promise<void> {
  const { database, id } = readSettings(flags.contest)
  if (!isPostgres(database) && !existsSync(database)) {
    throw new Error(`There is no file ${database}. Name the contest's with --database.`)
  }
  const store = openStore(database, id)
  try {
    if (!(await store.rules())) {
      throw new Error(`Nobody has played a contest called "${id}" in this database. See --id.`)
    }
    await work(store)
  } finally {
    await store.close()
  }
}

function exportScores(store: Store): Promise<void> {
  // The byte-order mark tells a spreadsheet that the names are UTF-8.
  const csv = stringify({ columns: COLUMNS, header: true, bom: true, escape_formulas: true })
  return pipeline(allScores(store), csv, process.stdout)
}

async function removePlayer(store: Store, player: string): Promise<void> {
  if (!(await store.remove(player))) {
    throw new Error(`No player has the id "${player}". The export gives each one's playerId.`)
  }
  console.log(`Removed ${player}.`)
}

async function run(flags: Flags): Promise<void> {
  const [command, player, ...more] = flags.words
  if (flags.help) return console.log(HELP)
  if (!command) return console.log(`The contest is at ${await serve(flags)}`)
  if (command === 'export' && !player) return withPlayedContest(flags, exportScores)
  if (command === 'remove' && player && !more.length) {
    return withPlayedContest(flags, (store) => removePlayer(store, player))
  }
  throw new Error(`"${flags.words.join(' ')}" is neither "export" nor "remove PLAYER". See --help.`)
}

try {
  await run(readFlags(process.argv.slice(2)))
} catch (error) {
  const { message, cause } = error as Error
  console.error(cause ? `The database cannot be used. ${String(cause)}` : message)
  process.exit(1)
}
