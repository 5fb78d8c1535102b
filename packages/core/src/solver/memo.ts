import { MAX_DEPTH } from './search'

/** Half a megabyte stays in the processor's cache, which is worth more than fewer clashes. */
const BITS = 14

/** The transposition table: values of positions already searched, by a key of two 32-bit halves. */
export interface Memo {
  /** Forgets everything, so that no answer depends on an earlier question. */
  clear(): void
  /** The stored value, or -1. */
  get(high: number, low: number, depth: number): number
  /** Stores a value over whatever shared its slot, and returns it. */
  set(high: number, low: number, depth: number, value: number): number
}

function slot(high: number, low: number): number {
  const mixed = Math.imul(low, 0x85ebca6b)
  return (Math.imul(high ^ mixed ^ (mixed >>> 15), 0x9e3779b1) >>> (32 - BITS)) << 2
}

export function createMemo(): Memo {
  // Four numbers an entry: the key's halves, a stamp and the value. A stamp is the epoch plus the
  // depth, so moving the epoch on empties the table without touching it.
  const entries = new Float64Array(4 << BITS)
  let epoch = 0
  return {
    clear() {
      epoch += MAX_DEPTH
    },
    get(high, low, depth) {
      const at = slot(high, low)
      const found =
        entries[at] === high && entries[at + 1] === low && entries[at + 2] === epoch + depth
      return found ? entries[at + 3]! : -1
    },
    set(high, low, depth, value) {
      const at = slot(high, low)
      entries[at] = high
      entries[at + 1] = low
      entries[at + 2] = epoch + depth
      return (entries[at + 3] = value)
    },
  }
}
