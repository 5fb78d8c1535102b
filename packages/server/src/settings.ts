import { existsSync } from 'node:fs'
import { resolve, sep } from 'node:path'
import { createGame, Game2048Error, type GameOptions, type ResolvedOptions } from '@2048/core'
import type { Field } from '@2048/core/internal'
import * as v from 'valibot'
import { COLUMNS } from './csv'
import { isPostgres } from './database/open'
import { MAX_FIELDS, MAX_LABEL_LENGTH } from './limits'
import { spellRules, type Rules } from './rules'
import type { Scope } from './scope'
import type { HostTerms } from './state'
import type { ContestOptions } from './types'

/** The host's check has only the request. The command's needs more. */
export type OrganiserCheck = (
  request: Request,
  address: string,
  scope: Scope,
) => boolean | Promise<boolean>

/** A contest's options once checked, with their defaults. */
export interface Settings extends Pick<ContestOptions, 'id' | 'player' | 'reward'>, Rules {
  database: string
  rules: GameOptions
  /** `rules`, `timeLimit` and `live`, as the database holds them. */
  spelledRules: string
  /** The options of every round, but for the seed. */
  gameOptions: ResolvedOptions
  basePath: string
  origins: string[]
  fields: Record<string, Field>
  terms: HostTerms
  organiser: OrganiserCheck | undefined
}

export const DEFAULT_DATABASE = 'contest.db'

/** Frameworks that run a server from one of these delete the folder when they build again. */
const BUILD_FOLDERS = ['.next', '.output', '.svelte-kit']

const text = v.pipe(v.string(), v.nonEmpty())
const isSite = (origin: string): boolean =>
  /^https?:\/\/[^/*?#@]+\/?$/i.test(origin) && URL.canParse(origin)

const field = v.strictObject({
  type: v.picklist(['text', 'email', 'checkbox']),
  label: v.pipe(text, v.maxLength(MAX_LABEL_LENGTH)),
  optional: v.optional(v.boolean()),
})

/** For each option, what it may be. No message repeats the value, which may hold a password. */
const ALLOWED = {
  id: ['some text', text],
  database: [
    'the path of a SQLite file, or a postgres:// address',
    v.pipe(
      text,
      v.check((address) => isPostgres(address) || !address.includes('://')),
    ),
  ],
  rules: [
    'game options without a seed, since each round gets a secret one',
    v.object({ seed: v.optional(v.never()) }),
  ],
  timeLimit: ['a number of seconds above 0', v.pipe(v.number(), v.finite(), v.gtValue(0))],
  tries: ['a whole number from 1', v.pipe(v.number(), v.integer(), v.minValue(1))],
  opens: ['a valid Date', v.date()],
  closes: ['a valid Date', v.date()],
  basePath: ['a path such as /api/2048', v.pipe(text, v.regex(/^\/[^\s:*?#{}]*$/))],
  player: ['a function', v.function()],
  origins: [
    "a list of sites such as ['https://brand.example'], with no path and no *",
    v.array(v.pipe(text, v.check(isSite))),
  ],
  live: ['true or false', v.boolean()],
  organiser: ['a function', v.function()],
  fields: [
    `at most ${MAX_FIELDS} of { type: 'text' | 'email' | 'checkbox', label, optional? }, each with a ` +
      `label of 1 to ${MAX_LABEL_LENGTH} characters, under a name of 1 to 40 that begins with a letter`,
    v.pipe(v.record(v.pipe(text, v.regex(/^\p{L}.{0,39}$/u)), field), v.maxEntries(MAX_FIELDS)),
  ],
  reward: ['a function', v.function()],
} satisfies Record<keyof ContestOptions, [string, v.GenericSchema]>

function refuse(message: string): never {
  throw new Game2048Error('invalid-option', message)
}

function checkFolder(file: string): void {
  const folders = resolve(file).split(sep)
  const build = BUILD_FOLDERS.find((name) => folders.includes(name))
  if (!build || existsSync(file)) return
  refuse(
    `database would be made in ${build}, which the next build deletes with all the scores. ` +
      'Give it an absolute path outside that folder, or a postgres:// address.',
  )
}

/** Throws `invalid-option` for the first option that is wrong. */
export function readSettings(options: ContestOptions): Settings {
  const given = Object.entries({ ...options }).filter(([, value]) => value !== undefined)
  for (const [name, value] of [['id', options?.id] as const, ...given]) {
    if (!Object.hasOwn(ALLOWED, name)) {
      refuse(`"${name}" is no option of a contest. They are ${Object.keys(ALLOWED).join(', ')}.`)
    }
    const [allowed, schema] = ALLOWED[name as keyof ContestOptions]
    if (!v.is(schema, value)) refuse(`${name} must be ${allowed}.`)
  }
  const { tries, opens, closes, origins = [], rules = {}, fields = {}, ...others } = options
  const { database = DEFAULT_DATABASE, basePath = '/', timeLimit, live, organiser } = others
  if (opens && closes && closes <= opens) refuse('closes must be later than opens.')
  if (live && !timeLimit) refuse('live needs a timeLimit, which is how long each round lasts.')
  const column = COLUMNS.find((name) => Object.hasOwn(fields, name))
  if (column) refuse(`fields cannot have one called "${column}", which is a column of the export.`)
  if (!isPostgres(database)) checkFolder(database)

  return {
    ...others,
    database,
    basePath,
    organiser: organiser && ((request) => organiser(request)),
    rules: structuredClone(rules),
    gameOptions: createGame({ ...rules, seed: '' }).options,
    spelledRules: spellRules({ rules, timeLimit, live }),
    origins: origins.map((origin) => new URL(origin).origin),
    fields: structuredClone(fields),
    terms: {
      tries: tries ?? null,
      opens: opens?.getTime() ?? null,
      closes: closes?.getTime() ?? null,
    },
  }
}
