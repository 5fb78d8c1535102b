import { Game2048Error } from '../errors'
import type { Cell, Direction } from '../grid/types'
import { ruleOf, type MergeRule } from '../merge-rules'
import type { Game, Tile } from './types'

/** What stays the same about a game's board from turn to turn. */
type Shape = Pick<Game, 'options' | 'rows' | 'columns'>

export const MAX_SIDE = 16
export const MAX_CELLS = 256

const WAYS: readonly Direction[] = ['up', 'down', 'left', 'right']
const EMPTY = 0
const WALL = -1
/** Scratch space: each cell's value, row by row. */
const values = /* @__PURE__ */ new Float64Array(MAX_CELLS)

function damaged(cause: string): Game2048Error {
  return new Game2048Error('invalid-save', `This game is damaged: ${cause}.`)
}

export function misplacedTile(): Game2048Error {
  return damaged('a tile is off the board, or two share a cell')
}

/** The size bounds every loop over the board, so it is the one field that is not taken on trust. */
export function checkSize({ rows, columns }: Shape): void {
  if (rows >= 1 && rows <= MAX_SIDE && columns >= 1 && columns <= MAX_SIDE) return
  throw damaged(`its rows and columns must be from 1 to ${MAX_SIDE}`)
}

/** Whether a tile of `value` can slide or merge into the cell. */
function admits(index: number, value: number, rule: MergeRule): boolean {
  const other = values[index]!
  return other === EMPTY || (other !== WALL && rule.merges(other, value))
}

/**
 * The slides that change the board, as one bit for each of `WAYS`. The search stops as soon as the
 * bits add up to `enough`.
 */
function findWays(shape: Shape, tiles: readonly Tile[], enough: number): number {
  checkSize(shape)
  const { options, rows, columns } = shape
  const rule = ruleOf(options)
  for (let index = 0; index < rows * columns; index++) values[index] = EMPTY
  for (const { row, column } of options.walls ?? []) values[row * columns + column] = WALL
  for (const { row, column, value } of tiles) values[row * columns + column] = value

  let ways = 0
  for (const { row, column, value } of tiles) {
    const index = row * columns + column
    if (row > 0 && admits(index - columns, value, rule)) ways |= 0b0001
    if (row < rows - 1 && admits(index + columns, value, rule)) ways |= 0b0010
    if (column > 0 && admits(index - 1, value, rule)) ways |= 0b0100
    if (column < columns - 1 && admits(index + 1, value, rule)) ways |= 0b1000
    if (ways >= enough) break
  }
  return ways
}

/**
 * Whether any tile has an empty cell to its left or right. On a board with walls, this is the quick
 * way to see that play goes on, because one of the first tiles nearly always has one.
 */
function hasRoomBeside(tiles: readonly Tile[], walls: readonly Cell[], columns: number): boolean {
  const isEmpty = (row: number, column: number, nextTile: Tile | undefined): boolean =>
    column >= 0 &&
    column < columns &&
    (nextTile?.row !== row || nextTile.column !== column) &&
    !walls.some((wall) => wall.row === row && wall.column === column)
  return tiles.some(
    ({ row, column }, at) =>
      isEmpty(row, column + 1, tiles[at + 1]) ||
      isEmpty(row, column - 1, at ? tiles[at - 1] : undefined),
  )
}

/** Whether the board has tiles, and no slide changes it. */
export function isStuck(shape: Shape, tiles: readonly Tile[]): boolean {
  const { options, rows, columns } = shape
  const hasRoom = options.walls
    ? hasRoomBeside(tiles, options.walls, columns)
    : tiles.length < rows * columns
  if (hasRoom) return false
  return tiles.length > 0 && findWays(shape, tiles, 1) === 0
}

/** The directions that `move` would play, in the order up, down, left, right. */
export function legalMoves(game: Game): Direction[] {
  if (game.over) return []
  const ways = findWays(game, game.tiles, 0b1111)
  return WAYS.filter((_, bit) => ways & (1 << bit))
}

/** The board as rows of numbers, with 0 for an empty cell and for a wall. */
export function toGrid(game: Game): number[][] {
  checkSize(game)
  const grid = Array.from({ length: game.rows }, () => Array<number>(game.columns).fill(0))
  for (const { row, column, value } of game.tiles) {
    if (grid[row]?.[column] !== 0) throw misplacedTile()
    grid[row][column] = value
  }
  return grid
}

export function samePosition(a: Game, b: Game): boolean {
  return a.moveCount === b.moveCount && a.score === b.score && `${toGrid(a)}` === `${toGrid(b)}`
}
