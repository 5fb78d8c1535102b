import { createGame, Game2048Error, type GameOptions } from '@2048/core'
import type { ContestOptions } from './types'

/** A contest's options once checked, with their defaults. */
export interface Settings extends ContestOptions {
  database: string
  rules: GameOptions
  basePath: string
}

export const DEFAULT_DATABASE = 'contest.db'

export const isPostgres = (database: string): boolean => /^postgres(ql)?:\/\//.test(database)

const isText = (value: unknown): value is string => typeof value === 'string' && value !== ''
const isDate = (value: unknown): boolean => value instanceof Date && !Number.isNaN(+value)

/** For each option, what it may be. No message repeats the value, which may hold a password. */
const ALLOWED = {
  id: ['some text', isText],
  database: [
    'the path of a SQLite file, or a postgres:// address',
    (value) => isText(value) && (isPostgres(value) || !value.includes('://')),
  ],
  rules: [
    'game options without a seed, since each round gets a secret one',
    (value) => typeof value === 'object' && !!value && (value as GameOptions).seed === undefined,
  ],
  timeLimit: [
    'a number of seconds above 0',
    (value) => Number.isFinite(value) && Number(value) > 0,
  ],
  tries: ['a whole number from 1', (value) => Number.isInteger(value) && Number(value) > 0],
  opens: ['a valid Date', isDate],
  closes: ['a valid Date', isDate],
  basePath: [
    'a path such as /api/2048',
    (value) => isText(value) && /^\/[^\s:*?#{}]*$/.test(value),
  ],
  player: ['a function', (value) => typeof value === 'function'],
} satisfies Record<keyof ContestOptions, [string, (value: unknown) => boolean]>

function refuse(message: string): never {
  throw new Game2048Error('invalid-option', message)
}

/** Throws `invalid-option` for the first option that is wrong. */
export function readSettings(options: ContestOptions): Settings {
  const given = Object.entries({ ...options }).filter(([, value]) => value !== undefined)
  for (const [name, value] of [['id', options?.id] as const, ...given]) {
    if (!Object.hasOwn(ALLOWED, name)) {
      refuse(`"${name}" is no option of a contest. They are ${Object.keys(ALLOWED).join(', ')}.`)
    }
    const [allowed, isAllowed] = ALLOWED[name as keyof ContestOptions]
    if (!isAllowed(value)) refuse(`${name} must be ${allowed}.`)
  }
  const { database = DEFAULT_DATABASE, rules = {}, basePath = '/', opens, closes } = options
  if (opens && closes && closes <= opens) refuse('closes must be later than opens.')
  createGame(rules)
  return { ...options, database, rules: structuredClone(rules), basePath }
}

/** What must not change once a round has been dealt, spelled one way however the host spelled it. */
export function fixedRules({ rules, timeLimit }: Settings): string {
  return JSON.stringify({ ...createGame(rules).options, seed: undefined, timeLimit })
}
