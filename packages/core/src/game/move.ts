import { directionIndex } from '../grid/directions'
import type { Direction } from '../grid/types'
import { checkSize, listTiles, MAX_SIDE, spawn, type Cells } from './board'
import { afterMerge } from './charges'
import { internalOf } from './internal'
import { nextGame } from './next-game'
import type { RandomState } from './random'
import type { Game } from './types'

/** For each row or column, how many tiles the move in progress has packed against the wall. */
const packed = /* @__PURE__ */ new Uint8Array(MAX_SIDE)

/**
 * Slides the tiles, merges equal neighbours and spawns one tile. When nothing can move that way,
 * or the game is over, it returns the same reference, with no spawn and no history entry.
 */
export function move(game: Game, direction: Direction): Game {
  const digit = directionIndex(direction)
  if (game.over) return game
  checkSize(game)
  const { options, rows, columns, tiles: before } = game
  const internal = internalOf(game)
  const sideways = (digit & 1) === 1
  const backwards = digit === 1 || digit === 2
  const farWall = (sideways ? columns : rows) - 1
  const towardWall = (sideways ? 1 : columns) * (backwards ? 1 : -1)
  const cells: Cells = new Array(rows * columns)
  const firstId = internal.nextId
  let nextId = firstId
  let gained = 0
  let won = game.won
  let charges = internal.charges
  let moved = false

  // Tiles are stored row by row, so one pass meets each line's tiles nearest the wall first.
  for (let line = (sideways ? rows : columns) - 1; line >= 0; line--) packed[line] = 0
  for (let step = 0; step < before.length; step++) {
    const tile = before[backwards ? before.length - 1 - step : step]!
    const line = sideways ? tile.row : tile.column
    const count = packed[line]!
    const place = backwards ? farWall - count : count
    const row = sideways ? line : place
    const column = sideways ? place : line
    const index = row * columns + column
    const ahead = count ? cells[index + towardWall] : undefined

    if (ahead !== undefined && ahead.value === tile.value && ahead.id < firstId) {
      const value = tile.value * 2
      cells[index + towardWall] = {
        id: nextId++,
        value,
        row: ahead.row,
        column: ahead.column,
        mergedFrom: [ahead.id, tile.id],
      }
      gained += value
      if (value >= options.target) won = true
      if (charges !== undefined) charges = afterMerge(charges, options.powerUps!, value)
      moved = true
    } else {
      const stays = row === tile.row && column === tile.column
      cells[index] =
        stays && !tile.mergedFrom ? tile : { id: tile.id, value: tile.value, row, column }
      packed[line] = count + 1
      if (!stays) moved = true
    }
  }
  if (!moved) return game

  const kept = before.length - (nextId - firstId)
  const state = internal.random
  const random: RandomState = [state[0], state[1], state[2], state[3]]
  spawn(cells, columns, rows * columns - kept, nextId, random, options.fourChance)

  return nextGame(game, '0123'[digit]!, {
    tiles: listTiles(cells, rows * columns, kept + 1),
    score: game.score + gained,
    won,
    lastMove: { direction, gained, spawnedId: nextId },
    random,
    nextId: nextId + 1,
    charges,
  })
}
