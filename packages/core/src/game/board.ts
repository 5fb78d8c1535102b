import { Game2048Error } from '../errors'
import type { Direction } from '../grid/types'
import { ruleOf, type MergeRule } from '../merge-rules'
import { draw, type RandomState } from './random'
import type { Game, Tile } from './types'

/** A game's cells, laid out to work on for the length of one call. */
export interface Board {
  readonly rows: number
  readonly columns: number
  readonly rule: MergeRule
  /** How many cells are not walls. */
  readonly open: number
  /** Row by row. */
  readonly cells: (Tile | undefined)[]
}

type Shape = Pick<Game, 'options' | 'rows' | 'columns'>

export const MAX_SIDE = 16
const MISPLACED = 'a tile is off the board, or two share a cell'
/** Fills a wall's cell. Tiles stop at it as at any other, and none merges with its 0. */
const WALL: Tile = { id: 0, value: 0, row: 0, column: 0 }
/** In the order of the bits of `waysOut`. */
const WAYS: readonly Direction[] = ['up', 'down', 'left', 'right']

function damaged(cause: string): Game2048Error {
  return new Game2048Error('invalid-save', `This game is damaged: ${cause}.`)
}

/** The size bounds every loop over the board, so it is the one field that is not taken on trust. */
function checkSize({ rows, columns }: Shape): void {
  if (rows >= 1 && rows <= MAX_SIDE && columns >= 1 && columns <= MAX_SIDE) return
  throw damaged(`its rows and columns must be from 1 to ${MAX_SIDE}`)
}

/** A game's board with its walls, and without its tiles. */
export function emptyBoard(game: Shape): Board {
  checkSize(game)
  const { rows, columns, options } = game
  const { walls } = options
  const cells = new Array<Tile | undefined>(rows * columns)
  if (walls) for (const { row, column } of walls) cells[row * columns + column] = WALL
  const open = rows * columns - (walls?.length ?? 0)
  return { rows, columns, rule: ruleOf(options), open, cells }
}

/** A game's board with these tiles on it. */
export function layOut(game: Shape, tiles: readonly Tile[]): Board {
  const board = emptyBoard(game)
  for (const tile of tiles) board.cells[tile.row * board.columns + tile.column] = tile
  return board
}

/** Adds a tile to the `tileCount` that the board has, drawing as `addRandomTile` does. */
export function spawn(
  { columns, rule, open, cells }: Board,
  tileCount: number,
  id: number,
  random: RandomState,
  fourChance: number,
): void {
  let skip = (draw(random) * (open - tileCount)) | 0
  let index = 0
  while (cells[index] !== undefined || skip-- > 0) index++
  const value = rule.values[draw(random) < fourChance ? 2 : 1]!
  const row = (index / columns) | 0
  cells[index] = { id, value, row, column: index - row * columns }
}

/** The board's `count` tiles, in a list of just that length. */
export function listTiles({ rows, columns, cells }: Board, count: number): Tile[] {
  const tiles = new Array<Tile>(count)
  for (let index = 0, taken = 0; taken < count; index++) {
    if (index >= rows * columns) throw damaged(MISPLACED)
    const tile = cells[index]
    if (tile !== undefined && tile !== WALL) tiles[taken++] = tile
  }
  return tiles
}

/** Whether a tile of `value` can slide or merge into the cell. */
function admits({ rule, cells }: Board, index: number, value: number): boolean {
  const other = cells[index]
  return other === undefined || rule.merges(other.value, value)
}

/** The directions in which a tile can leave its cell, as one bit for each of `WAYS`. */
function waysOut(board: Board, { value, row, column }: Tile): number {
  const { rows, columns } = board
  const index = row * columns + column
  return (
    (row > 0 && admits(board, index - columns, value) ? 1 : 0) |
    (row < rows - 1 && admits(board, index + columns, value) ? 2 : 0) |
    (column > 0 && admits(board, index - 1, value) ? 4 : 0) |
    (column < columns - 1 && admits(board, index + 1, value) ? 8 : 0)
  )
}

/** Whether the board has tiles, and no slide changes it. */
export function isStuck(board: Board, tiles: readonly Tile[]): boolean {
  for (const tile of tiles) if (waysOut(board, tile)) return false
  return tiles.length > 0
}

/** The directions that `move` would play, in the order up, down, left, right. */
export function legalMoves(game: Game): Direction[] {
  if (game.over) return []
  const board = layOut(game, game.tiles)
  let ways = 0
  for (const tile of game.tiles) {
    ways |= waysOut(board, tile)
    if (ways === 0b1111) break
  }
  return WAYS.filter((_, bit) => ways & (1 << bit))
}

/** The board as rows of numbers, with 0 for an empty cell and for a wall. */
export function toGrid(game: Game): number[][] {
  checkSize(game)
  const grid = Array.from({ length: game.rows }, () => Array<number>(game.columns).fill(0))
  for (const { row, column, value } of game.tiles) {
    if (grid[row]?.[column] !== 0) throw damaged(MISPLACED)
    grid[row][column] = value
  }
  return grid
}
