import type { MergeRule } from '../merge-rules'

/** The four 32-bit words of sfc32, Chris Doty-Humphrey's "small fast counting" generator. */
export type RandomState = [a: number, b: number, c: number, counter: number]

/** Advances `state` in place and returns a number in [0, 1). */
export function draw(state: RandomState): number {
  const b = state[1]
  const c = state[2]
  const output = (state[0] + b + state[3]) | 0
  state[0] = b ^ (b >>> 9)
  state[1] = (c + (c << 3)) | 0
  state[2] = (((c << 21) | (c >>> 11)) + output) | 0
  state[3] = (state[3] + 1) | 0
  return (output >>> 0) / 2 ** 32
}

/** A spawn's first draw: which of the empty cells it takes, counted from 0 row by row. */
export function drawCell(state: RandomState, emptyCount: number): number {
  return (draw(state) * emptyCount) | 0
}

/** A spawn's second draw: the new tile's value. */
export function drawValue(state: RandomState, rule: MergeRule, fourChance: number): number {
  // `| 0` makes the value an integer. V8 holds the list as floats, and one float among the tiles
  // would make it box the value of every tile.
  return rule.values[draw(state) < fourChance ? 2 : 1]! | 0
}

/** Stirs each UTF-16 code unit in with MurmurHash3's finalizer, so near seeds land far apart. */
function hash(text: string, word: number): number {
  for (let index = 0; index < text.length; index++) {
    word = (word + 0x9e3779b9) ^ text.charCodeAt(index)
    word = Math.imul(word ^ (word >>> 16), 0x85ebca6b)
    word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35)
    word ^= word >>> 16
  }
  return word
}

export function seedRandom(seed: string): RandomState {
  const state: RandomState = [hash(seed, 1 << 16), hash(seed, 2 << 16), hash(seed, 3 << 16), 1]
  for (let round = 0; round < 12; round++) draw(state)
  return state
}

export function randomSeed(): string {
  const half = (): string => ((Math.random() * 2 ** 25) | 0).toString(32).padStart(5, '0')
  return half() + half()
}
