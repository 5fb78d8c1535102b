import { toGrid, type Cell, type Direction, type Game, type GameAction } from '@2048/core'
import type { PowerUp } from './power-ups'

/** A power-up that waits for its tiles. */
export interface Picking {
  readonly powerUp: PowerUp
  readonly cursor: Cell
  /** The first tile of a swap. */
  readonly first?: Cell
}

const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] } as const

export function sameCell(a: Cell, b: Cell | undefined): boolean {
  return a.row === b?.row && a.column === b.column
}

/** The cursor stops at the board's edge. */
export function moveCursor(picking: Picking, direction: Direction, game: Game): Picking {
  const [down, right] = STEPS[direction]
  const cursor = { row: picking.cursor.row + down, column: picking.cursor.column + right }
  return toGrid(game)[cursor.row]?.[cursor.column] === undefined ? picking : { ...picking, cursor }
}

/** Picks the tile under the cursor. That completes the action, or picking goes on. */
export function pick(
  picking: Picking,
  game: Game,
): { action: GameAction } | { picking: Picking; note?: string } {
  const { powerUp, cursor, first } = picking
  const grid = toGrid(game)
  const value = grid[cursor.row]![cursor.column]
  if (!value) return { picking, note: 'That cell is empty.' }
  if (powerUp.kind === 'remove') return { action: { type: 'remove', cell: cursor } }
  if (!first) return { picking: { ...picking, first: cursor } }
  if (sameCell(cursor, first)) return { picking: { powerUp, cursor } }
  if (value === grid[first.row]![first.column])
    return { picking, note: 'Pick a tile of another value.' }
  return { action: { type: 'swap', from: first, to: cursor } }
}

export function promptFor({ powerUp, cursor, first }: Picking): string {
  const which = first ? 'the second tile' : 'a tile'
  return `${powerUp.name}: pick ${which} (${cursor.row + 1},${cursor.column + 1}).`
}
