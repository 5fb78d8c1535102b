import type { Cell } from '../grid/types'
import { endReason } from './ending'
import { internalOf } from './internal'
import { nextGame } from './next-game'
import { writePowerUp, type PowerAction } from './turns'
import type { Game, Tile } from './types'

/** How many charges of each power-up the player holds: 0 for one that is not in force. */
export function powerUpsLeft(game: Game): { swap: number; remove: number } {
  return { swap: 0, remove: 0, ...internalOf(game).charges }
}

function tileAt(tiles: readonly Tile[], { row, column }: Cell): Tile | undefined {
  return tiles.find((tile) => tile.row === row && tile.column === column)
}

/** The tile on `cell`, without its `mergedFrom`. */
function placed({ id, value }: Tile, { row, column }: Cell): Tile {
  return { id, value, row, column }
}

function swapped(tiles: readonly Tile[], from: Cell, to: Cell): Tile[] | undefined {
  const [first, second] = [tileAt(tiles, from), tileAt(tiles, to)]
  if (!first || !second || first.value === second.value) return undefined
  return tiles.map((tile) => {
    if (tile === first) return placed(second, first)
    return tile === second ? placed(first, second) : tile
  })
}

function removed(tiles: readonly Tile[], cell: Cell): Tile[] | undefined {
  const taken = tileAt(tiles, cell)
  return taken && tiles.length > 1 ? tiles.filter((tile) => tile !== taken) : undefined
}

/** Spends a charge on a well-formed action. The same reference if the rules forbid it. */
export function playPowerUp(game: Game, action: PowerAction): Game {
  const { random, nextId, charges } = internalOf(game)
  if (!charges?.[action.type] || (game.over && endReason(game) !== 'stuck')) return game
  const tiles =
    action.type === 'swap'
      ? swapped(game.tiles, action.from, action.to)
      : removed(game.tiles, action.cell)
  if (!tiles) return game

  return nextGame(game, writePowerUp(action), {
    tiles: tiles.map((tile) => (tile.mergedFrom ? placed(tile, tile) : tile)),
    score: game.score,
    won: game.won,
    lastMove: null,
    random,
    nextId,
    charges: { ...charges, [action.type]: charges[action.type] - 1 },
  })
}
