import type { Cell, Game, GameAction } from '@2048/core'
import { checkCell } from './board'
import { findDirection, InputError } from './input'

/** A power-up with all the numbers after it, a direction's name, or any other character. */
const PIECE = /(?:swap|remove)[\s,\d]*|up|down|left|right|[^\s,]/giu
const EXAMPLES = { swap: 'swap 1,1 2,3', remove: 'remove 1,1' }

function readPowerUp(type: 'swap' | 'remove', piece: string, name: string, game: Game): GameAction {
  const numbers = (piece.match(/\d+/g) ?? []).map(Number)
  if (numbers.length !== (type === 'swap' ? 4 : 2)) {
    throw new InputError(`${name} needs rows and columns, as in "${EXAMPLES[type]}".`)
  }
  if (!game.options.powerUps?.[type]) {
    throw new InputError(`${name} is "${type}", which this game does not have. See --${type}.`)
  }
  const cellAt = (index: number): Cell => {
    const [row = 0, column = 0] = numbers.slice(index)
    return checkCell(name, { row: row - 1, column: column - 1 }, game)
  }
  return type === 'swap' ? { type, from: cellAt(0), to: cellAt(2) } : { type, cell: cellAt(0) }
}

/** The turns of `--moves` for a game, with or without spaces and commas between them. */
export function readMoves(text: string, game: Game): GameAction[] {
  return (text.match(PIECE) ?? []).map((piece, index) => {
    const direction = findDirection(piece)
    if (direction) return { type: 'move', direction }
    const name = `Move ${index + 1}`
    if (/^swap/i.test(piece)) return readPowerUp('swap', piece, name, game)
    if (/^remove/i.test(piece)) return readPowerUp('remove', piece, name, game)
    throw new InputError(`${name} is "${piece}", but --moves takes U, D, L and R, swap and remove.`)
  })
}
