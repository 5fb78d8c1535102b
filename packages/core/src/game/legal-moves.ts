import type { Direction } from '../grid/types'
import { checkSize } from './board'
import type { Game } from './types'

const values = /* @__PURE__ */ new Float64Array(256)

/** The directions that `move` would play, in the order up, down, left, right. */
export function legalMoves(game: Game): Direction[] {
  if (game.over) return []
  checkSize(game)
  const { rows, columns, tiles } = game
  for (let index = 0; index < rows * columns; index++) values[index] = 0
  for (const tile of tiles) values[tile.row * columns + tile.column] = tile.value

  let up, down, left, right
  for (const { value, row, column } of tiles) {
    const index = row * columns + column
    up ||= row > 0 && admits(index - columns, value)
    down ||= row < rows - 1 && admits(index + columns, value)
    left ||= column > 0 && admits(index - 1, value)
    right ||= column < columns - 1 && admits(index + 1, value)
    if (up && down && left && right) break
  }
  const legal: Direction[] = []
  if (up) legal.push('up')
  if (down) legal.push('down')
  if (left) legal.push('left')
  if (right) legal.push('right')
  return legal
}

function admits(index: number, value: number): boolean {
  return values[index] === 0 || values[index] === value
}
