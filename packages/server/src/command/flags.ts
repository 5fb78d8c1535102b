import { parseArgs } from 'node:util'
import type { GameOptions } from '@2048/core'
import { DEFAULT_DATABASE } from '../settings'
import type { ContestOptions } from '../types'

export const HELP = `Runs a 2048 contest with a leaderboard.

  2048-contest [flags]                serves its page, and prints the address
  2048-contest export > scores.csv    each player's best round, as CSV
  2048-contest remove PLAYER          deletes a player, by the id in the export

For all three:
  --database FILE      a SQLite file or a postgres:// address (${DEFAULT_DATABASE})
  --id NAME            tells contests in one database apart (contest)

For serving:
  --title TEXT         the page's heading (2048 contest)
  --size N             such as 5, or 3x5 for 3 rows of 5 (4)
  --merge RULE         equal or fibonacci (equal)
  --move-limit N       turns in a round (no limit)
  --rules JSON         any other game options, such as '{"walls":[{"row":1,"column":1}]}'
  --time-limit SECONDS for a round (no limit)
  --tries N            for each player (no limit)
  --opens DATE         such as 2030-05-01 or "2030-05-01 09:00", in this computer's time zone
  --closes DATE        likewise; a day alone lasts to its end
  --host ADDRESS       0.0.0.0 lets other computers in (127.0.0.1)
  --port N             0 takes any free one (2048)
`

const TEXT = { type: 'string' } as const
const FLAGS = {
  database: { ...TEXT, default: DEFAULT_DATABASE },
  id: { ...TEXT, default: 'contest' },
  title: { ...TEXT, default: '2048 contest' },
  size: TEXT,
  merge: TEXT,
  'move-limit': TEXT,
  rules: TEXT,
  'time-limit': TEXT,
  tries: TEXT,
  opens: TEXT,
  closes: TEXT,
  host: { ...TEXT, default: '127.0.0.1' },
  port: { ...TEXT, default: '2048' },
  help: { type: 'boolean', short: 'h' },
} as const

export interface Flags {
  /** The subcommand and its arguments. */
  words: string[]
  help: boolean
  contest: ContestOptions & { database: string }
  title: string
  host: string
  port: number
}

function refuse(flag: string, allowed: string, text: string): never {
  throw new Error(`--${flag} must be ${allowed}, but is "${text}".`)
}

function readCount(text: string, flag: string): number {
  return /^\d+$/.test(text) ? Number(text) : refuse(flag, 'a whole number', text)
}

function readSize(text: string, flag: string): GameOptions['size'] {
  const [, rows, columns = rows] =
    /^(\d+)(?:[x×](\d+))?$/i.exec(text) ?? refuse(flag, 'like 4 or 3x5', text)
  return { rows: Number(rows), columns: Number(columns) }
}

function readRules(text: string, flag: string): GameOptions {
  try {
    if (text.trimStart().startsWith('{')) return JSON.parse(text) as GameOptions
  } catch {
    // Refused below, with an example in place of the parser's words.
  }
  return refuse(flag, `JSON such as '{"target":512}'`, text)
}

/** `new Date` alone would guess at 01/02/2030, take a day for UTC's, and roll 30 February over. */
function readDate(text: string, flag: string): Date {
  const [, day, time = flag === 'closes' ? '23:59:59' : '00:00'] =
    /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d.*))?$/.exec(text) ?? []
  const date = new Date(`${day}T${time}`)
  const exists = !Number.isNaN(+date) && new Date(day!).toISOString().startsWith(day!)
  return exists ? date : refuse(flag, 'a date such as 2030-05-01 or "2030-05-01 17:30"', text)
}

export function readFlags(args: string[]): Flags {
  const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true })
  function read<T>(
    flag: Exclude<keyof typeof FLAGS, 'help'>,
    reader: (text: string, flag: string) => T,
  ): T | undefined {
    const text = values[flag]
    return text === undefined ? undefined : reader(text, flag)
  }
  const { id, database, title, host, help = false } = values
  const given = read('rules', readRules)
  const rules: GameOptions = {
    ...given,
    size: read('size', readSize) ?? given?.size,
    merge: (values.merge as GameOptions['merge']) ?? given?.merge,
    moveLimit: read('move-limit', readCount) ?? given?.moveLimit,
  }
  const contest = {
    id,
    database,
    rules,
    timeLimit: read('time-limit', readCount),
    tries: read('tries', readCount),
    opens: read('opens', readDate),
    closes: read('closes', readDate),
  }
  return { words: positionals, help, contest, title, host, port: readCount(values.port, 'port') }
}
