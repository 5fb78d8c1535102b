import { parseArgs } from 'node:util'
import type { GameOptions } from '@2048/core'
import type { Rules } from '../rules'
import { DEFAULT_DATABASE } from '../settings'
import type { HostTerms } from '../state'
import { LOCALES } from './pages'

export const HELP = `Runs a 2048 contest with a leaderboard.

  2048-contest [flags]                    serves its pages, and prints their addresses
  2048-contest export --out scores.csv    each player's best round, as CSV
  2048-contest remove PLAYER              deletes a player, by the id in the export

For all three:
  --database FILE      a SQLite file or a postgres:// address (${DEFAULT_DATABASE})
  --id NAME            tells contests in one database apart (contest)

The rules, which are fixed and remembered once a round has been played:
  --size N             such as 5, or 3x5 for 3 rows of 5 (4)
  --merge RULE         equal or fibonacci (equal)
  --move-limit N       turns in a round (no limit)
  --rules JSON         any other game options, such as '{"walls":[{"row":1,"column":1}]}'
  --time-limit SECONDS for a round (no limit)
  --live               the organiser starts each round, with one deal for all

The terms, which are remembered until you give another value, or none:
  --title TEXT         the pages' heading (2048 contest)
  --tries N            for each player (no limit)
  --opens DATE         such as 2030-05-01 or "2030-05-01 9:00", in this computer's time zone
  --closes DATE        likewise; a day alone lasts to its end

For serving:
  --locale LANGUAGE    of the pages, such as de (each browser's own)
  --host ADDRESS       0.0.0.0 lets phones and other computers in (127.0.0.1)
  --port N             0 takes any free one (2048)
  --origins SITES      whose pages may hold <contest-2048>, such as https://a.example,https://b.example
  --new-key            locks out the organiser's addresses that were printed before

For export:
  --out FILE           where to write it (the standard output)
`

const TEXT = { type: 'string' } as const
const FLAGS = {
  database: { ...TEXT, default: DEFAULT_DATABASE },
  id: { ...TEXT, default: 'contest' },
  title: TEXT,
  size: TEXT,
  merge: TEXT,
  'move-limit': TEXT,
  rules: TEXT,
  'time-limit': TEXT,
  live: { type: 'boolean' },
  tries: TEXT,
  opens: TEXT,
  closes: TEXT,
  locale: TEXT,
  host: { ...TEXT, default: '127.0.0.1' },
  port: { ...TEXT, default: '2048' },
  origins: TEXT,
  'new-key': { type: 'boolean' },
  out: TEXT,
  help: { type: 'boolean', short: 'h' },
} as const

const MAX_PORT = 65_535

export interface Flags {
  /** The subcommand and its arguments. */
  words: string[]
  help: boolean
  id: string
  database: string
  /** Only what was given. `rules.rules` too has only the game options that were. */
  rules: Rules
  terms: HostTerms
  locale: string | undefined
  host: string
  port: number
  origins: string[]
  newKey: boolean
  out: string | undefined
}

type Reader<T> = (text: string, flag: string) => T

function refuse(flag: string, allowed: string, text: string): never {
  throw new Error(`--${flag} must be ${allowed}, but is "${text}".`)
}

function readCount(text: string, flag: string): number {
  return /^0*[1-9]\d{0,14}$/.test(text) ? Number(text) : refuse(flag, 'a whole number from 1', text)
}

function readPort(text: string, flag: string): number {
  const isPort = /^\d+$/.test(text) && Number(text) <= MAX_PORT
  return isPort ? Number(text) : refuse(flag, `a whole number from 0 to ${MAX_PORT}`, text)
}

/** A region that has no language of its own, as in de-AT, gets that of its first part. */
function readLocale(text: string, flag: string): string {
  const wanted = text.toLowerCase().replace('_', '-')
  const find = (tag: string): string | undefined =>
    LOCALES.find((locale) => locale.toLowerCase() === tag)
  return (
    find(wanted) ??
    find(wanted.split('-')[0]!) ??
    refuse(flag, `one of ${LOCALES.join(', ')}`, text)
  )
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
function readDate(text: string, flag: string): number {
  const [, day, time = flag === 'closes' ? '23:59:59' : '00:00'] =
    /^(\d{4}-\d\d-\d\d)(?:(?:T| +)(\d?\d:\d\d.*))?$/.exec(text.trim()) ?? []
  const date = Date.parse(`${day}T${time.replace(/^\d:/, '0$&')}`)
  const exists = !Number.isNaN(date) && new Date(day!).toISOString().startsWith(day!)
  return exists ? date : refuse(flag, 'a date such as 2030-05-01 or "2030-05-01 17:30"', text)
}

const orNone =
  <T>(reader: Reader<T>): Reader<T | null> =>
  (text, flag) =>
    text === 'none' ? null : reader(text, flag)

const withoutUndefined = <T extends object>(values: T): Partial<T> =>
  Object.fromEntries(
    Object.entries(values).filter(([, value]) => value !== undefined),
  ) as Partial<T>

/** The parser's own message is about arguments that begin with a dash, which is seldom the cause. */
function checkNames(args: string[]): void {
  for (const token of parseArgs({ args, options: FLAGS, strict: false, tokens: true }).tokens) {
    if (token.kind === 'option' && !Object.hasOwn(FLAGS, token.name)) {
      throw new Error(`There is no flag ${token.rawName}. See --help.`)
    }
  }
}

export function readFlags(args: string[]): Flags {
  checkNames(args)
  const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true })
  function read<T>(flag: keyof typeof FLAGS, reader: Reader<T>): T | undefined {
    const text = values[flag]
    return typeof text === 'string' ? reader(text, flag) : undefined
  }
  const { id, database, host, live, out, help = false } = values
  const game = withoutUndefined({
    size: read('size', readSize),
    merge: values.merge as GameOptions['merge'],
    moveLimit: read('move-limit', readCount),
  })
  const rules = withoutUndefined({
    rules: { ...read('rules', readRules), ...game },
    timeLimit: read('time-limit', readCount),
    live,
  })
  const terms = withoutUndefined({
    title: read(
      'title',
      orNone((text) => text.trim() || null),
    ),
    tries: read('tries', orNone(readCount)),
    opens: read('opens', orNone(readDate)),
    closes: read('closes', orNone(readDate)),
  })
  if ((terms.closes ?? Infinity) <= (terms.opens ?? -Infinity)) {
    refuse('closes', 'later than --opens', values.closes!)
  }
  return {
    words: positionals,
    help,
    id,
    database,
    rules,
    terms,
    locale: read('locale', readLocale),
    host,
    port: readPort(values.port, 'port'),
    origins: values.origins?.split(/[\s,]+/).filter(Boolean) ?? [],
    newKey: !!values['new-key'],
    out,
  }
}
