import { moveGrid, type Direction, type Grid } from '@2048/core/grid'
import { DIRECTIONS } from '../../packages/core/src/grid/directions'

// A 3x3 board is a number of nine digits in base 9, each a rank, with the top left cell lowest.

export const TARGET = 512
const BASE = Math.log2(TARGET)
const ROWS = BASE ** 3
const PLACES = Int32Array.from({ length: 9 }, (_, cell) => BASE ** cell)
const FOUR_CHANCE = 0.1
/** What a slide gives in place of a row when it makes the target. */
const WON = -1
const SLOT_BITS = 25

/** For each of the eight symmetries, the cell that a cell goes to. The first four are turns. */
const SYMMETRIES = Array.from({ length: 8 }, (_, symmetry) =>
  Array.from({ length: 9 }, (_, cell) => {
    let [row, column] = [Math.floor(cell / 3), cell % 3]
    for (let turn = 0; turn < symmetry % 4; turn++) [row, column] = [column, 2 - row]
    return 3 * row + (symmetry < 4 ? column : 2 - column)
  }),
)

const ranksOf = (row: number): number[] =>
  [0, 1, 2].map((at) => Math.floor(row / BASE ** at) % BASE)
const pack = (cells: readonly number[]): number =>
  cells.reduce((sum, value, at) => sum + (value && Math.log2(value)) * PLACES[at]!, 0)

/** Each row after a slide to the left, by the engine's own rules. */
const SLIDES = Int32Array.from({ length: ROWS }, (_, row) => {
  const slid = moveGrid([ranksOf(row).map((rank) => rank && 2 ** rank)], 'left').grid[0]!
  return slid.includes(TARGET) ? WON : pack(slid)
})

/** What a row adds to the board's number under each symmetry, by its place, then its digits. */
const IMAGES = Int32Array.from({ length: 3 * ROWS * 8 }, (_, index) => {
  const row = index >> 3
  const cells = SYMMETRIES[index & 7]!.slice(3 * Math.floor(row / ROWS))
  return ranksOf(row % ROWS).reduce((sum, rank, at) => sum + rank * PLACES[cells[at]!]!, 0)
})

const image = (top: number, middle: number, bottom: number, symmetry: number): number =>
  IMAGES[8 * top + symmetry]! +
  IMAGES[8 * (ROWS + middle) + symmetry]! +
  IMAGES[8 * (2 * ROWS + bottom) + symmetry]!

/** The chance of making the target with perfect play after each legal move of a 3x3 board. */
export type ExactSolver = (grid: Grid) => Map<Direction, number>

/** A search to the end of the game. It remembers each board once for all eight symmetries. */
export function createExactSolver(): ExactSolver {
  const boards = new Int32Array(1 << SLOT_BITS)
  const chances = new Float32Array(1 << SLOT_BITS)

  function slotOf(board: number): number {
    let slot = Math.imul(board, 0x9e3779b1) >>> (32 - SLOT_BITS)
    while (boards[slot] && boards[slot] !== board) slot = (slot + 1) % boards.length
    return slot
  }

  /** The chance of a board that waits for its new tile. */
  function afterMove(top: number, middle: number, bottom: number): number {
    let board = image(top, middle, bottom, 0)
    for (let symmetry = 1; symmetry < 8; symmetry++) {
      board = Math.min(board, image(top, middle, bottom, symmetry))
    }
    const known = slotOf(board)
    if (boards[known]) return chances[known]!

    let total = 0
    let empty = 0
    for (let cell = 0, rest = board; cell < 9; cell++, rest = (rest / BASE) | 0) {
      if (rest % BASE) continue
      total += (1 - FOUR_CHANCE) * beforeMove(board + PLACES[cell]!)
      total += FOUR_CHANCE * beforeMove(board + 2 * PLACES[cell]!)
      empty++
    }
    const slot = slotOf(board)
    boards[slot] = board
    chances[slot] = total / empty
    return chances[slot]
  }

  /** The best of the four moves, each played as a slide to the left on a turned board. */
  function beforeMove(board: number): number {
    let best = 0
    for (let turn = 0; turn < 4; turn++) {
      const turned = image(board % ROWS, ((board / ROWS) | 0) % ROWS, (board / ROWS ** 2) | 0, turn)
      const top = SLIDES[turned % ROWS]!
      const middle = SLIDES[((turned / ROWS) | 0) % ROWS]!
      const bottom = SLIDES[(turned / ROWS ** 2) | 0]!
      if (top === WON || middle === WON || bottom === WON) return 1
      if (top + ROWS * (middle + ROWS * bottom) === turned) continue
      best = Math.max(best, afterMove(top, middle, bottom))
    }
    return best
  }

  return (grid) => {
    const moves = new Map<Direction, number>()
    for (const direction of DIRECTIONS) {
      const after = moveGrid(grid, direction).grid
      if (after.flat().includes(TARGET)) moves.set(direction, 1)
      else if (pack(after.flat()) !== pack(grid.flat())) {
        moves.set(direction, afterMove(pack(after[0]!), pack(after[1]!), pack(after[2]!)))
      }
    }
    return moves
  }
}
