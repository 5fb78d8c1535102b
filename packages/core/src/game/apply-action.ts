import { badValue, wholeNumber } from '../errors'
import type { Cell } from '../grid/types'
import { endReason, nextGame } from './game'
import { internalOf } from './internal'
import { move } from './move'
import { tilesAfter } from './power-ups'
import { writePowerUp, type PowerAction } from './turns'
import type { Game, GameAction } from './types'

function checkCell(game: Game, name: string, cell: Cell): void {
  if (typeof cell !== 'object' || !cell) {
    throw badValue('invalid-option', name, '{ row, column }', cell)
  }
  wholeNumber('out-of-range', `${name}.row`, cell.row, 0, game.rows - 1)
  wholeNumber('out-of-range', `${name}.column`, cell.column, 0, game.columns - 1)
}

/** Spends a charge on a well-formed action. The same reference if the rules forbid it. */
function playPowerUp(game: Game, action: PowerAction): Game {
  const { random, nextId, charges, spawns } = internalOf(game)
  if (!charges?.[action.type] || (game.over && endReason(game) !== 'stuck')) return game
  const tiles = tilesAfter(game.tiles, action)
  if (!tiles) return game

  return nextGame(game, writePowerUp(action), {
    tiles,
    score: game.score,
    won: game.won,
    lastMove: null,
    random,
    nextId,
    charges: { ...charges, [action.type]: charges[action.type] - 1 },
    spawns,
  })
}

/**
 * Plays one turn: a slide, a swap or a removal. When the rules forbid it, the same reference comes
 * back. A malformed action throws, and so does a cell off the board.
 */
export function applyAction(game: Game, action: GameAction): Game {
  if (typeof action !== 'object' || !action) {
    throw badValue('invalid-option', 'action', 'an object', action)
  }
  const { type } = action
  switch (type) {
    case 'move':
      return move(game, action.direction)
    case 'swap':
      checkCell(game, 'from', action.from)
      checkCell(game, 'to', action.to)
      return playPowerUp(game, action)
    case 'remove':
      checkCell(game, 'cell', action.cell)
      return playPowerUp(game, action)
    default:
      throw badValue('invalid-option', "An action's type", '"move", "swap" or "remove"', type)
  }
}
