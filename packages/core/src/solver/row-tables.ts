import type { LineCost } from './line-cost'
import { slideLine, type Merges } from './slide'

/** Answers for every row of four ranks, packed four bits each with the first cell lowest. */
export interface RowTables {
  /** The row after a slide toward its first cell; from `SECOND` on, toward its last. */
  readonly slides: Uint16Array
  /** The row's cost along an edge of the board; from `SECOND` on, through its middle. */
  readonly costs: Int32Array
}

/** Where the second half of each table begins. */
export const SECOND = 0x10000

/** A packed row of cells that are never empty, never move and cost nothing. */
export const WALL = 0xffff

/**
 * The places in a packed row that a board's cells take. A 3x3 board is packed as a 4x4 one whose
 * third row and column are walls, which leaves its edges where the search expects them.
 */
export const placesFor = (side: number): number[] => (side === 3 ? [0, 1, 3] : [0, 1, 2, 3])

/** Writes the ranks from `start` on over these places of a wall. */
export function packRow(cells: Uint8Array, start: number, places: readonly number[]): number {
  let row = WALL
  for (let at = 0; at < places.length; at++) row ^= (15 ^ cells[start + at]!) << (4 * places[at]!)
  return row
}

export function blankRowTables(): RowTables {
  return { slides: new Uint16Array(2 * SECOND), costs: new Int32Array(2 * SECOND) }
}

export function buildRowTables(lineCost: LineCost, merges: Merges, side: number): RowTables {
  const { slides, costs } = blankRowTables()
  const places = placesFor(side)
  const cells = new Uint8Array(side)
  slides[WALL] = slides[SECOND + WALL] = WALL
  // The last row of ranks is the wall, which no board that fits can hold.
  const count = (1 << (4 * side)) - 1
  // One loop fills both halves, so that an engine has seen every branch before it compiles it.
  for (let turn = 0; turn < 2 * count; turn++) {
    const second = (turn & 1) === 1
    for (let at = 0; at < side; at++) cells[at] = (turn >> (1 + 4 * at)) & 15
    const index = (second ? SECOND : 0) + packRow(cells, 0, places)
    costs[index] = lineCost(cells, 0, 1, side, second)
    slideLine(merges, cells, second ? side - 1 : 0, second ? -1 : 1, side)
    slides[index] = packRow(cells, 0, places)
  }
  return { slides, costs }
}
