import type { LineCost } from './line-cost'
import { slideLine } from './slide-line'

/** Answers for every row of four ranks, packed four bits each with the first cell lowest. */
export interface RowTables {
  /** The row after a slide toward its first cell; from `SECOND` on, toward its last. */
  readonly slides: Uint16Array
  /** The row's cost along an edge of the board; from `SECOND` on, through its middle. */
  readonly costs: Int32Array
}

/** Where the second half of each table begins. */
export const SECOND = 0x10000

export function buildRowTables(lineCost: LineCost): RowTables {
  const slides = new Uint16Array(2 * SECOND)
  const costs = new Int32Array(2 * SECOND)
  const cells = new Uint8Array(4)
  for (let index = 0; index < 2 * SECOND; index++) {
    const second = index >= SECOND
    for (let at = 0; at < 4; at++) cells[at] = (index >> (4 * at)) & 15
    costs[index] = lineCost(cells, 0, 1, 4, second)
    slideLine(cells, second ? 3 : 0, second ? -1 : 1, 4)
    slides[index] = cells[0]! | (cells[1]! << 4) | (cells[2]! << 8) | (cells[3]! << 12)
  }
  return { slides, costs }
}
