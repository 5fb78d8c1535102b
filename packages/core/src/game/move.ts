import { directionIndex } from '../grid/directions'
import type { Direction } from '../grid/types'
import { emptyBoard, listTiles, MAX_SIDE, spawn } from './board'
import { nextGame } from './game'
import { internalOf } from './internal'
import { afterMerge } from './power-ups'
import type { RandomState } from './random'
import type { Game } from './types'

/**
 * Slides the tiles, merges those that meet and spawns one tile. When nothing can move that way,
 * or the game is over, it returns the same reference, with no spawn and no history entry.
 */
export function move(game: Game, direction: Direction): Game {
  const digit = directionIndex(direction)
  if (game.over) return game
  const board = emptyBoard(game)
  const { rows, columns, rule, cells } = board
  const { options, tiles: before } = game
  const internal = internalOf(game)
  const sideways = (digit & 1) === 1
  const backwards = digit === 1 || digit === 2
  const last = (sideways ? columns : rows) - 1
  const stride = (sideways ? 1 : columns) * (backwards ? 1 : -1)
  const firstId = internal.nextId
  let nextId = firstId
  let gained = 0
  let won = game.won
  let charges = internal.charges
  let moved = false

  // Tiles are stored row by row, so one pass meets each line's tiles nearest the edge first.
  for (let step = 0; step < before.length; step++) {
    const tile = before[backwards ? before.length - 1 - step : step]!
    const place = sideways ? tile.column : tile.row
    // The bound is for a damaged game, whose tile may be anywhere.
    const room = Math.min(backwards ? last - place : place, MAX_SIDE)
    let index = tile.row * columns + tile.column
    let slid = 0
    for (; slid < room && cells[index + stride] === undefined; slid++) index += stride
    const ahead = slid < room ? cells[index + stride] : undefined

    if (ahead !== undefined && ahead.id < firstId && rule.merges(ahead.value, tile.value)) {
      const value = ahead.value + tile.value
      cells[index + stride] = {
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
    } else if (slid === 0 && tile.mergedFrom === undefined) {
      cells[index] = tile
    } else {
      const landing = backwards ? place + slid : place - slid
      const row = sideways ? tile.row : landing
      const column = sideways ? landing : tile.column
      cells[index] = { id: tile.id, value: tile.value, row, column }
      if (slid > 0) moved = true
    }
  }
  if (!moved) return game

  const kept = before.length - (nextId - firstId)
  const state = internal.random
  const random: RandomState = [state[0], state[1], state[2], state[3]]
  spawn(board, kept, nextId, random, options.fourChance)

  return nextGame(game, '0123'[digit]!, board, {
    tiles: listTiles(board, kept + 1),
    score: game.score + gained,
    won,
    lastMove: { direction, gained, spawnedId: nextId },
    random,
    nextId: nextId + 1,
    charges,
  })
}
