import { badValue, wholeNumber } from './errors'
import type { GameOptions } from './game/types'

/** Which tiles there are, and which of them merge. A merge makes the sum of its two tiles. */
export interface MergeRule {
  /** The tile of each level. Level 0 is an empty cell, and a new tile is of level 1 or 2. */
  readonly values: readonly number[]
  /** Whether two tiles merge, by their values in either order. No tile merges with 0. */
  readonly merges: (a: number, b: number) => boolean
  /** The tile that wins, unless the options name another. */
  readonly target: number
  /** What a message calls its tiles. */
  readonly kind: string
}

/** The largest tile that may be given in an option or a grid. Merging can go past it. */
const LARGEST_GIVEN = 2 ** 40

/** A rule's tiles by level: 0, the two tiles that spawn, and then every later tile up to 2^53. */
function sequence(
  first: number,
  second: number,
  next: (last: number, before: number) => number,
): number[] {
  const values = [0, first]
  for (let value = second; value <= 2 ** 53; value = next(value, values.at(-2)!)) values.push(value)
  return values
}

export const CLASSIC: MergeRule = {
  values: /* @__PURE__ */ sequence(2, 4, (last) => last * 2),
  merges: (a, b) => a === b,
  target: 2048,
  kind: 'a power of two',
}

const FIBONACCI: MergeRule = {
  values: /* @__PURE__ */ sequence(1, 2, (last, before) => last + before),
  // Of two different Fibonacci numbers, only neighbours are within a factor of two.
  merges: (a, b) => (a === b ? a === 1 : a <= 2 * b && b <= 2 * a),
  target: 2584,
  kind: 'a Fibonacci number',
}

type MergeName = NonNullable<GameOptions['merge']>

const RULES: Record<MergeName, MergeRule> = { equal: CLASSIC, fibonacci: FIBONACCI }

export function isRuleName(name: unknown): name is MergeName {
  return typeof name === 'string' && Object.hasOwn(RULES, name)
}

/** The rule that some options name. An unknown name throws. */
export function ruleOf({ merge }: GameOptions = {}): MergeRule {
  if (merge === undefined) return CLASSIC
  if (isRuleName(merge)) return RULES[merge]
  throw badValue('invalid-option', 'merge', `one of ${Object.keys(RULES).join(', ')}`, merge)
}

/** Whether a value may be given as a tile of at least this level. */
export function isTile(value: unknown, rule: MergeRule, least: number = 1): value is number {
  return rule.values.includes(value as number, least) && (value as number) <= LARGEST_GIVEN
}

/** The values that `isTile` admits, in the words of a message. */
export function describeTiles(rule: MergeRule, least: number = 1): string {
  return `${rule.kind} from ${rule.values[least]} to 2^40`
}

/** Throws `invalid-option` unless the option is a tile that a merge can make. */
export function checkMergedTile(name: string, value: number, rule: MergeRule): number {
  if (isTile(value, rule, 2)) return value
  throw badValue('invalid-option', name, describeTiles(rule, 2), value)
}

/**
 * A tile's place in its game's sequence: 1 for the lowest tile, which is 2, or Fibonacci's 1. An
 * empty cell's 0 gives 0. A value that is no tile under `options.merge` throws.
 */
export function levelOf(value: number, options?: GameOptions): number {
  const rule = ruleOf(options)
  const level = rule.values.indexOf(value)
  if (level < 0) throw badValue('invalid-cell', 'A tile', rule.kind, value)
  return level
}

/** The tile of a level, as the inverse of `levelOf`. A level whose tile is past 2^53 throws. */
export function valueOfLevel(level: number, options?: GameOptions): number {
  const { values } = ruleOf(options)
  return values[wholeNumber('out-of-range', 'level', level, 0, values.length - 1)]!
}
