import type { Cell, GameOptions, PowerRule } from '@2048/core'
import { parseArgs } from 'node:util'
import { InputError, readWholeNumber } from './input'

const FLAGS = {
  size: { type: 'string' },
  seed: { type: 'string' },
  'four-chance': { type: 'string' },
  'start-tiles': { type: 'string' },
  'move-limit': { type: 'string' },
  swap: { type: 'string' },
  remove: { type: 'string' },
  walls: { type: 'string' },
  merge: { type: 'string' },
  load: { type: 'string' },
  moves: { type: 'string' },
  step: { type: 'string' },
  steps: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const

export interface Flags {
  /** Only the options that were given. */
  readonly options: GameOptions
  readonly load?: string
  readonly moves?: string
  /** The step's name, then its arguments. */
  readonly step?: string[]
  readonly steps: boolean
  readonly help: boolean
}

function readSize(text: string): GameOptions['size'] {
  const [, rows, columns] = /^(\d+)(?:[x×](\d+))?$/i.exec(text) ?? []
  if (!rows) throw new InputError(`--size must be like 4 or 3x5, but is "${text}".`)
  return columns ? { rows: Number(rows), columns: Number(columns) } : Number(rows)
}

function readRule(flag: string, text: string): PowerRule {
  const [, start, earnedBy, max] = /^(\d+)(?:,(\d+),(\d+))?$/.exec(text) ?? []
  if (!start) {
    throw new InputError(
      `${flag} must be like 2, or START,EARNED_BY,MAX like 0,256,2, but is "${text}".`,
    )
  }
  return max
    ? { start: Number(start), earnedBy: Number(earnedBy), max: Number(max) }
    : Number(start)
}

function readWalls(text: string): Cell[] {
  const pieces = text
    .trim()
    .replace(/\s*,\s*/g, ',')
    .split(/[\s;]+/)
  return pieces.map((piece) => {
    const [, row, column] = /^(\d+),(\d+)$/.exec(piece) ?? []
    if (row) return { row: Number(row) - 1, column: Number(column) - 1 }
    throw new InputError(`--walls must be cells like "1,1 2,3", but has "${piece}".`)
  })
}

function readOptions(given: Map<string, string>): GameOptions {
  const options: GameOptions = {}
  for (const [name, text] of given) {
    if (name === 'size') options.size = readSize(text)
    if (name === 'seed') options.seed = text
    if (name === 'four-chance') {
      options.fourChance = text.trim() ? Number(text) : NaN
      if (!(options.fourChance >= 0 && options.fourChance <= 1)) {
        throw new InputError(`--four-chance must be a number from 0 to 1, but is "${text}".`)
      }
    }
    if (name === 'start-tiles') options.startTiles = readWholeNumber('--start-tiles', text)
    if (name === 'move-limit') options.moveLimit = readWholeNumber('--move-limit', text)
    if (name === 'walls') options.walls = readWalls(text)
    // The engine knows the rules, and refuses any other name.
    if (name === 'merge') options.merge = text.toLowerCase() as GameOptions['merge']
    if (name === 'swap' || name === 'remove') {
      options.powerUps = { ...options.powerUps, [name]: readRule(`--${name}`, text) }
    }
  }
  return options
}

export function readFlags(args: string[]): Flags {
  // Strict mode words its errors for programmers, over several lines, and refuses `--seed -1`.
  const { tokens, positionals } = parseArgs({ args, options: FLAGS, strict: false, tokens: true })
  const given = new Map<string, string>()
  for (const token of tokens) {
    if (token.kind !== 'option') continue
    const { name, rawName, value, inlineValue } = token
    if (!Object.hasOwn(FLAGS, name)) throw new InputError(`${rawName} is not a flag. See --help.`)
    if (given.has(name)) throw new InputError(`${rawName} is given twice.`)
    if (FLAGS[name as keyof typeof FLAGS].type === 'boolean') {
      if (value !== undefined) throw new InputError(`${rawName} takes no value.`)
    } else if (value === undefined || (!inlineValue && value.startsWith('--'))) {
      throw new InputError(`${rawName} needs a value. See --help.`)
    }
    given.set(name, value ?? '')
  }

  const [mode, otherMode] = ['moves', 'step', 'steps'].filter((name) => given.has(name))
  if (otherMode) throw new InputError(`--${mode} and --${otherMode} cannot be used together.`)
  const step = given.get('step')
  if (positionals.length && step === undefined) {
    throw new InputError(`"${positionals[0]}" belongs to no flag. To open a file, use --load FILE.`)
  }
  return {
    options: readOptions(given),
    load: given.get('load'),
    moves: given.get('moves'),
    step: step === undefined ? undefined : [step, ...positionals].join(' ').trim().split(/\s+/),
    steps: given.has('steps'),
    help: given.has('help'),
  }
}
