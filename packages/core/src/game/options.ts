import { badValue, Game2048Error, wholeNumber } from '../errors'
import type { Grid } from '../grid/types'
import { isTileValue, validateGrid } from '../grid/validate'
import { randomSeed } from './random'
import type { GameOptions, ResolvedOptions } from './types'

const CODE = 'invalid-option'
const NAMES = 'size, seed, target, fourChance, startTiles, startGrid, startScore'

function check(ok: boolean, name: string, allowed: string, value: unknown): void {
  if (!ok) throw badValue(CODE, name, allowed, value)
}

/** The rows and columns of a size. `name` is the option that the size came from. */
export function sidesOf(size: GameOptions['size'], name: string = 'size'): [number, number] {
  const side = (label: string, value: unknown): number => wholeNumber(CODE, label, value, 1, 16)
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

/** Checks the options and fills in the defaults. */
export function resolveOptions(options: GameOptions): ResolvedOptions {
  check(!!options && typeof options === 'object', 'options', 'an object', options)
  for (const name in options) {
    check(NAMES.split(', ').includes(name), "An option's name", `one of ${NAMES}`, name)
  }
  const { size, seed = randomSeed(), target = 2048, fourChance = 0.1 } = options
  const { startTiles = 2, startScore = 0 } = options
  const startGrid = options.startGrid === undefined ? undefined : readStartGrid(options.startGrid)

  const [rows, columns] = startGrid
    ? sidesOf({ rows: startGrid.length, columns: startGrid[0]!.length }, 'startGrid')
    : sidesOf(size === undefined ? 4 : size)
  if (size !== undefined) {
    const [given, actual] = [sidesOf(size).join('x'), `${rows}x${columns}`]
    check(given === actual, 'size', `left out or ${actual}, as startGrid is`, given)
  }
  check(typeof seed === 'string' || Number.isFinite(seed), 'seed', 'a string or a number', seed)
  check(isTileValue(target) && target > 2, 'target', 'a power of two from 4 to 2^40', target)
  const isChance = typeof fourChance === 'number' && fourChance >= 0 && fourChance <= 1
  check(isChance, 'fourChance', 'a number from 0 to 1', fourChance)
  const tileCount = wholeNumber(CODE, 'startTiles', startTiles, 0, rows * columns)

  return {
    size: rows === columns ? rows : { rows, columns },
    seed: String(seed),
    target,
    fourChance: fourChance + 0,
    startTiles: startGrid ? 0 : tileCount,
    startScore: wholeNumber(CODE, 'startScore', startScore, 0, Number.MAX_SAFE_INTEGER),
    ...(startGrid && { startGrid }),
  }
}
