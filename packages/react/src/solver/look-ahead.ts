// What can follow a board. A "slid" game is one that has moved, and waits for its new tile.
import {
  legalMoves,
  move,
  toGrid,
  valueOfLevel,
  type Cell,
  type Direction,
  type Game,
  type Tile,
} from '@2048/core'

/** Whether a cell is on the board, and is not a wall. */
export function isOpen({ rows, columns, options }: Game, row: number, column: number): boolean {
  const isWall = options.walls?.some((wall) => wall.row === row && wall.column === column)
  return row >= 0 && row < rows && column >= 0 && column < columns && !isWall
}

export function emptyCells(game: Game): Cell[] {
  return toGrid(game).flatMap((values, row) =>
    values.flatMap((value, column) => (!value && isOpen(game, row, column) ? { row, column } : [])),
  )
}

/** The tiles above, below and beside a cell. */
export function neighbours({ tiles }: Game, cell: Cell): Tile[] {
  return tiles.filter(
    ({ row, column }) => Math.abs(row - cell.row) + Math.abs(column - cell.column) === 1,
  )
}

/** The board that a move leaves before its new tile comes, whether or not the game ends there. */
export function slide(before: Game, direction: Direction): Game {
  const after = move(before, direction)
  const tiles = after.tiles.filter(({ id }) => id !== after.lastMove!.spawnedId)
  return { ...after, tiles, over: false }
}

/** The slid game of each legal move. */
export function slides(game: Game): Game[] {
  return legalMoves(game).map((direction) => slide(game, direction))
}

/** The mean of `measure` over every cell and value that the new tile can have. */
export function overNewTiles(slid: Game, measure: (game: Game) => number): number {
  const { options, tiles } = slid
  const cells = emptyCells(slid)
  let total = 0
  for (const [level, chance] of [1 - options.fourChance, options.fourChance].entries()) {
    const value = valueOfLevel(level + 1, options)
    for (const cell of cells) {
      // The engine takes the tiles row by row.
      const withNew = [...tiles, { id: -1, value, ...cell }].sort(
        (a, b) => a.row - b.row || a.column - b.column,
      )
      total += chance * measure({ ...slid, tiles: withNew })
    }
  }
  return total / cells.length
}

/** The exact chance that the board is stuck after its new tile, or within `more` moves of the safest play. */
export function chanceOfStuck(slid: Game, more: number = 0): number {
  // A turn fills one cell at most, and a board with room beside a tile is not stuck.
  const room = emptyCells(slid).filter((cell) => neighbours(slid, cell).length)
  if (room.length > more + 1) return 0
  return overNewTiles(slid, (game) => {
    if (!legalMoves(game).length) return 1
    return more && Math.min(...slides(game).map((next) => chanceOfStuck(next, more - 1)))
  })
}
