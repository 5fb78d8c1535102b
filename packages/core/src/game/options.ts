import { checkNames, checkOption, Game2048Error, wholeNumber } from '../errors'
import type { Cell, Grid } from '../grid/types'
import { checkGrid } from '../grid/validate'
import { checkMergedTile, CLASSIC, ruleOf, type MergeRule } from '../merge-rules'
import { MAX_SIDE } from './board'
import { readPowerUps } from './power-ups'
import { randomSeed } from './random'
import type { GameOptions, ResolvedOptions } from './types'
import { readWalls } from './walls'

const CODE = 'invalid-option'
const MAX_MOVE_LIMIT = 1_000_000
export const MAX_SEED_LENGTH = 100_000

/** What several options are checked against. */
interface Setting {
  readonly rule: MergeRule
  readonly rows: number
  readonly columns: number
  readonly startGrid: Grid | undefined
  readonly walls: readonly Cell[] | undefined
}

type Readers = {
  [Name in keyof Required<GameOptions>]: (
    given: GameOptions,
    setting: Setting,
  ) => ResolvedOptions[Name]
}

/**
 * How each option is checked and normalised, so that options that mean the same are equal as JSON.
 * A row returns `undefined` if its option is not in force. Stored games have their options in this
 * order, so a new row goes last.
 */
const OPTIONS: Readers = {
  size: (_, { rows, columns }) => (rows === columns ? rows : { rows, columns }),
  seed: ({ seed = randomSeed() }) => {
    const isSeed = typeof seed === 'string' || Number.isFinite(seed)
    checkOption(isSeed, 'seed', 'a string or a number', seed)
    const { length } = String(seed)
    checkOption(length <= MAX_SEED_LENGTH, "seed's length", `at most ${MAX_SEED_LENGTH}`, length)
    return String(seed)
  },
  target: ({ target }, { rule }) =>
    target === undefined ? rule.target : checkMergedTile('target', target, rule),
  fourChance: ({ fourChance = 0.1 }) => {
    const isChance = typeof fourChance === 'number' && fourChance >= 0 && fourChance <= 1
    checkOption(isChance, 'fourChance', 'a number from 0 to 1', fourChance)
    return fourChance + 0
  },
  startTiles: ({ startTiles = 2 }, { rows, columns, startGrid, walls = [] }) => {
    const count = wholeNumber(CODE, 'startTiles', startTiles, 0, rows * columns - walls.length)
    return startGrid ? 0 : count
  },
  startScore: ({ startScore = 0 }) =>
    wholeNumber(CODE, 'startScore', startScore, 0, Number.MAX_SAFE_INTEGER),
  startGrid: (_, { startGrid }) => startGrid,
  moveLimit: ({ moveLimit }) =>
    moveLimit === undefined
      ? undefined
      : wholeNumber(CODE, 'moveLimit', moveLimit, 1, MAX_MOVE_LIMIT),
  powerUps: ({ powerUps }, { rule }) => readPowerUps(powerUps, rule),
  walls: (_, { walls }) => walls,
  merge: ({ merge }, { rule }) => (rule === CLASSIC ? undefined : merge),
}

export const OPTION_NAMES = /* @__PURE__ */ Object.keys(OPTIONS) as (keyof GameOptions)[]

/** The rows and columns of a size. `name` is the option that the size came from. */
export function sidesOf(size: GameOptions['size'], name: string = 'size'): [number, number] {
  const side = (label: string, value: unknown): number =>
    wholeNumber(CODE, label, value, 1, MAX_SIDE)
  const [rows, columns] =
    size && typeof size === 'object'
      ? [side(`${name} rows`, size.rows), side(`${name} columns`, size.columns)]
      : [side(name, size), size as number]
  checkOption(rows * columns > 1, name, 'at least 2 cells', 1)
  return [rows, columns]
}

function readStartGrid(value: unknown, rule: MergeRule): Grid | undefined {
  if (value === undefined) return undefined
  const result = checkGrid(value, rule)
  if (result.ok) return result.value
  throw new Game2048Error(CODE, `startGrid: ${result.error.message}`)
}

function readSides(size: GameOptions['size'], startGrid: Grid | undefined): [number, number] {
  if (!startGrid) return sidesOf(size === undefined ? 4 : size)
  const sides = sidesOf({ rows: startGrid.length, columns: startGrid[0]!.length }, 'startGrid')
  const actual = sides.join('x')
  const given = size === undefined ? actual : sidesOf(size).join('x')
  checkOption(given === actual, 'size', `left out or ${actual}, as startGrid is`, given)
  return sides
}

function readSetting(given: GameOptions): Setting {
  const rule = ruleOf(given)
  const startGrid = readStartGrid(given.startGrid, rule)
  const [rows, columns] = readSides(given.size, startGrid)
  const walls = readWalls(given.walls, rows, columns, startGrid)
  return { rule, rows, columns, startGrid, walls }
}

/** Checks the options and fills in the defaults. */
export function resolveOptions(given: GameOptions): ResolvedOptions {
  checkOption(!!given && typeof given === 'object', 'options', 'an object', given)
  checkNames(given, "An option's name", OPTION_NAMES)
  const setting = readSetting(given)
  const resolved: Partial<Record<keyof GameOptions, unknown>> = {}
  for (const name of OPTION_NAMES) {
    const value = OPTIONS[name](given, setting)
    if (value !== undefined) resolved[name] = value
  }
  return resolved as ResolvedOptions
}
