import {
  applyAction,
  endReason,
  powerUpsLeft,
  toGrid,
  type Cell,
  type Direction,
  type Game,
  type GameAction,
} from '@2048/core'
import { isWall, nameCell, sameCell } from './board'

const POWER_UPS = [
  { kind: 'swap', name: 'Swap', key: 'x' },
  { kind: 'remove', name: 'Remove', key: 'r' },
] as const

export type PowerUp = (typeof POWER_UPS)[number]

export function inForce(game: Game): PowerUp[] {
  return POWER_UPS.filter(({ kind }) => game.options.powerUps?.[kind])
}

/** The charges left, and what earns the next. */
export function describeCharges(game: Game, { kind }: PowerUp): string {
  const left = powerUpsLeft(game)[kind]
  const rule = game.options.powerUps?.[kind]
  const canEarn = typeof rule === 'object' && left < rule.max
  return `${left} left${canEarn ? ` (+1 for each ${rule.earnedBy})` : ''}`
}

function hasTarget(game: Game, { kind }: PowerUp): boolean {
  const [first] = game.tiles
  return game.tiles.some((tile) => {
    const action =
      kind === 'swap' ? { type: kind, from: first!, to: tile } : { type: kind, cell: tile }
    return applyAction(game, action) !== game
  })
}

/** Why a power-up cannot be played now, or `undefined` if it can. */
export function obstacleTo(game: Game, powerUp: PowerUp): string | undefined {
  if (hasTarget(game, powerUp)) return undefined
  if (game.over && endReason(game) !== 'stuck') return 'The game is over.'
  if (!powerUpsLeft(game)[powerUp.kind]) return `${powerUp.name} has no charge left.`
  return powerUp.kind === 'swap' ? 'No two tiles differ.' : 'The last tile cannot be removed.'
}

/** A power-up that waits for its tiles. */
export interface Picking {
  readonly powerUp: PowerUp
  readonly cursor: Cell
  /** The first tile of a swap. */
  readonly first?: Cell
}

const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] } as const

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
  if (!value)
    return { picking, note: isWall(game, cursor) ? 'That is a wall.' : 'That cell is empty.' }
  if (powerUp.kind === 'remove') return { action: { type: 'remove', cell: cursor } }
  if (!first) return { picking: { ...picking, first: cursor } }
  if (sameCell(cursor, first)) return { picking: { powerUp, cursor } }
  if (value === grid[first.row]![first.column])
    return { picking, note: 'Pick a tile of another value.' }
  return { action: { type: 'swap', from: first, to: cursor } }
}

export function promptFor({ powerUp, cursor, first }: Picking): string {
  const which = first ? 'the second tile' : 'a tile'
  return `${powerUp.name}: pick ${which} (${nameCell(cursor)}).`
}
