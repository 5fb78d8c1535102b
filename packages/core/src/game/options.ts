import { badValue, Game2048Error, wholeNumber } from '../errors'
import type { Grid } from '../grid/types'
import { isTileValue, validateGrid } from '../grid/validate'
import { isRecord } from '../is-record'
import { MAX_SIDE } from './board'
import { POWER_UPS, type PowerUp } from './charges'
import { randomSeed } from './random'
import type { GameOptions, PowerRule, ResolvedOptions } from './types'

const CODE = 'invalid-option'
const MAX_MOVE_LIMIT = 1_000_000
const MAX_CHARGES = 1000
export const MAX_SEED_LENGTH = 100_000

export const OPTION_NAMES = [
  'size',
  'seed',
  'target',
  'fourChance',
  'startTiles',
  'startGrid',
  'startScore',
  'moveLimit',
  'powerUps',
] as const

function check(ok: boolean, name: string, allowed: string, value: unknown): void {
  if (!ok) throw badValue(CODE, name, allowed, value)
}

function checkNames(record: object, label: string, names: readonly string[]): void {
  for (const name in record) check(names.includes(name), label, `one of ${names.join(', ')}`, name)
}

function checkMergedValue(name: string, value: number): void {
  check(isTileValue(value) && value > 2, name, 'a power of two from 4 to 2^40', value)
}

/** The rows and columns of a size. `name` is the option that the size came from. */
export function sidesOf(size: GameOptions['size'], name: string = 'size'): [number, number] {
  const side = (label: string, value: unknown): number =>
    wholeNumber(CODE, label, value, 1, MAX_SIDE)
  const [rows, columns] =
    size && typeof size === 'object'
      ? [side(`${name} rows`, size.rows), side(`${name} columns`, size.columns)]
      : [side(name, size), size as number]
  check(rows * columns > 1, name, 'at least 2 cells', 1)
  return [rows, columns]
}

function readStartGrid(value: unknown): Grid {
  const result = validateGrid(value)
  if (result.ok) return result.value
  throw new Game2048Error(CODE, `startGrid: ${result.error.message}`)
}

/** A rule in its one spelling, which is 0 if it can never give a charge. */
function readRule(rule: PowerRule, name: string): PowerRule {
  if (typeof rule === 'number') return wholeNumber(CODE, name, rule, 0, MAX_CHARGES)
  check(isRecord(rule), name, 'a number or { start, earnedBy, max }', rule)
  checkNames(rule, `A name in ${name}`, ['start', 'earnedBy', 'max'])
  const max = wholeNumber(CODE, `${name}.max`, rule.max, 0, MAX_CHARGES)
  const start = wholeNumber(CODE, `${name}.start`, rule.start, 0, max)
  checkMergedValue(`${name}.earnedBy`, rule.earnedBy)
  return max === 0 ? 0 : { start, earnedBy: rule.earnedBy, max }
}

function readPowerUps(given: GameOptions['powerUps'] = {}): ResolvedOptions['powerUps'] {
  check(isRecord(given), 'powerUps', 'an object', given)
  checkNames(given, 'A name in powerUps', POWER_UPS)
  const inForce: { [kind in PowerUp]?: PowerRule } = {}
  for (const kind of POWER_UPS) {
    const rule = given[kind] === undefined ? 0 : readRule(given[kind], `powerUps.${kind}`)
    if (rule) inForce[kind] = rule
  }
  return inForce.swap || inForce.remove ? inForce : undefined
}

/** Checks the options and fills in the defaults. */
export function resolveOptions(options: GameOptions): ResolvedOptions {
  check(!!options && typeof options === 'object', 'options', 'an object', options)
  checkNames(options, "An option's name", OPTION_NAMES)
  const { size, seed = randomSeed(), target = 2048, fourChance = 0.1 } = options
  const { startTiles = 2, startScore = 0, moveLimit } = options
  const startGrid = options.startGrid === undefined ? undefined : readStartGrid(options.startGrid)

  const [rows, columns] = startGrid
    ? sidesOf({ rows: startGrid.length, columns: startGrid[0]!.length }, 'startGrid')
    : sidesOf(size === undefined ? 4 : size)
  if (size !== undefined) {
    const [given, actual] = [sidesOf(size).join('x'), `${rows}x${columns}`]
    check(given === actual, 'size', `left out or ${actual}, as startGrid is`, given)
  }
  check(typeof seed === 'string' || Number.isFinite(seed), 'seed', 'a string or a number', seed)
  const { length } = String(seed)
  check(length <= MAX_SEED_LENGTH, "seed's length", `at most ${MAX_SEED_LENGTH}`, length)
  checkMergedValue('target', target)
  const isChance = typeof fourChance === 'number' && fourChance >= 0 && fourChance <= 1
  check(isChance, 'fourChance', 'a number from 0 to 1', fourChance)
  const tileCount = wholeNumber(CODE, 'startTiles', startTiles, 0, rows * columns)
  if (moveLimit !== undefined) wholeNumber(CODE, 'moveLimit', moveLimit, 1, MAX_MOVE_LIMIT)
  const powerUps = readPowerUps(options.powerUps)

  return {
    size: rows === columns ? rows : { rows, columns },
    seed: String(seed),
    target,
    fourChance: fourChance + 0,
    startTiles: startGrid ? 0 : tileCount,
    startScore: wholeNumber(CODE, 'startScore', startScore, 0, Number.MAX_SAFE_INTEGER),
    ...(startGrid && { startGrid }),
    ...(moveLimit && { moveLimit }),
    ...(powerUps && { powerUps }),
  }
}
