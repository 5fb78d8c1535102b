import { MAX_DEPTH } from './search'

/** Half a megabyte stays in the processor's cache, which is worth more than fewer clashes. */
const BITS = 14

/** The transposition table: values of positions already searched, by a key of two 32-bit halves. */
export class Memo {
  /** Four numbers an entry: the key's halves, a stamp and the value. */
  readonly #entries = new Float64Array(4 << BITS)
  #epoch = 0

  /** Forgets everything, so that no answer depends on an earlier question. No stamp comes twice. */
  clear(): void {
    this.#epoch += MAX_DEPTH
  }

  /** The stored value, or -1. */
  get(high: number, low: number, depth: number): number {
    const entries = this.#entries
    const at = slot(high, low)
    return entries[at] === high &&
      entries[at + 1] === low &&
      entries[at + 2] === this.#epoch + depth
      ? entries[at + 3]!
      : -1
  }

  /** Stores a value over whatever shared its slot, and returns it. */
  set(high: number, low: number, depth: number, value: number): number {
    const entries = this.#entries
    const at = slot(high, low)
    entries[at] = high
    entries[at + 1] = low
    entries[at + 2] = this.#epoch + depth
    return (entries[at + 3] = value)
  }
}

function slot(high: number, low: number): number {
  const mixed = Math.imul(low, 0x85ebca6b)
  return (Math.imul(high ^ mixed ^ (mixed >>> 15), 0x9e3779b1) >>> (32 - BITS)) << 2
}
