import { Game2048Error } from '../errors'
import { draw, type RandomState } from './random'
import type { Game, Tile } from './types'

/** A board's cells, row by row. */
export type Cells = (Tile | undefined)[]

export const MAX_SIDE = 16
const MISPLACED = 'a tile is off the board, or two share a cell'

function damaged(cause: string): Game2048Error {
  return new Game2048Error('invalid-save', `This game is damaged: ${cause}.`)
}

/** The size bounds every loop over the board, so it is the one field that is not taken on trust. */
export function checkSize({ rows, columns }: Game): void {
  if (rows >= 1 && rows <= MAX_SIDE && columns >= 1 && columns <= MAX_SIDE) return
  throw damaged(`its rows and columns must be from 1 to ${MAX_SIDE}`)
}

/** Puts a new tile on one of the `emptyCount` empty cells, drawing as `addRandomTile` does. */
export function spawn(
  cells: Cells,
  columns: number,
  emptyCount: number,
  id: number,
  random: RandomState,
  fourChance: number,
): void {
  let skip = (draw(random) * emptyCount) | 0
  let index = 0
  while (cells[index] !== undefined || skip-- > 0) index++
  const value = draw(random) < fourChance ? 4 : 2
  const row = (index / columns) | 0
  cells[index] = { id, value, row, column: index - row * columns }
}

/** The `count` tiles among the board's `size` cells, in a list of just that length. */
export function listTiles(cells: Cells, size: number, count: number): Tile[] {
  const tiles = new Array<Tile>(count)
  for (let index = 0, taken = 0; taken < count; index++) {
    if (index >= size) throw damaged(MISPLACED)
    const tile = cells[index]
    if (tile !== undefined) tiles[taken++] = tile
  }
  return tiles
}

/** Whether row-by-row tiles fill the board with no equal neighbours. */
export function isStuck(tiles: readonly Tile[], rows: number, columns: number): boolean {
  if (tiles.length < rows * columns) return false
  for (let index = 1; index < tiles.length; index++) {
    const { value, row, column } = tiles[index]!
    if (column > 0 && tiles[index - 1]!.value === value) return false
    if (row > 0 && tiles[index - columns]!.value === value) return false
  }
  return true
}

/** The board as rows of numbers, with 0 for an empty cell. */
export function toGrid(game: Game): number[][] {
  checkSize(game)
  const grid = Array.from({ length: game.rows }, () => Array<number>(game.columns).fill(0))
  for (const { row, column, value } of game.tiles) {
    if (grid[row]?.[column] !== 0) throw damaged(MISPLACED)
    grid[row][column] = value
  }
  return grid
}
