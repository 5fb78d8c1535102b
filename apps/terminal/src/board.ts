import { createGame, toGrid, type Cell, type Game, type GameOptions } from '@2048/core'
import { InputError } from './input'

/** What stands for a wall, on the screen and in print. */
export const WALL = 'X'

export function sameCell(a: Cell, b: Cell | undefined): boolean {
  return a.row === b?.row && a.column === b.column
}

export function isWall({ options }: Game, cell: Cell): boolean {
  return options.walls?.some((wall) => sameCell(wall, cell)) ?? false
}

/** A cell as the user writes it, counted from 1. */
export function nameCell({ row, column }: Cell): string {
  return `${row + 1},${column + 1}`
}

/** Returns the cell if the game has it. `name` is the flag or move that it was given for. */
export function checkCell(name: string, cell: Cell, game: Game): Cell {
  if (toGrid(game)[cell.row]?.[cell.column] !== undefined) return cell
  throw new InputError(
    `${name} names ${nameCell(cell)}, but the cells are 1,1 to ${game.rows},${game.columns}.`,
  )
}

/** `createGame`, but a bad wall is named as the user wrote it, where the engine counts from 0. */
export function deal(options: GameOptions): Game {
  const unwalled = createGame({ ...options, walls: [] })
  for (const wall of options.walls ?? []) {
    const { row, column } = checkCell('--walls', wall, unwalled)
    const tile = options.startGrid?.[row]![column]
    if (tile) throw new InputError(`--walls names ${nameCell(wall)}, which holds a ${tile}.`)
  }
  return createGame(options)
}

/** Rows of text in right-aligned columns, as `formatGrid` writes numbers. */
export function alignColumns(cells: string[][]): string {
  const widths = cells[0]!.map((_, column) => Math.max(...cells.map((row) => row[column]!.length)))
  return cells
    .map((row) => row.map((cell, column) => cell.padStart(widths[column]!)).join(' '))
    .join('\n')
}

export function formatBoard(game: Game): string {
  const cells = toGrid(game).map((values) => values.map(String))
  for (const { row, column } of game.options.walls ?? []) cells[row]![column] = WALL
  return alignColumns(cells)
}
