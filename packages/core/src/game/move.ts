import { directionIndex } from '../grid/directions'
import type { Direction } from '../grid/types'
import { ruleOf, type MergeRule } from '../merge-rules'
import { checkSize, MAX_CELLS, MAX_SIDE, misplacedTile } from './board'
import { nextGame } from './game'
import { internalOf } from './internal'
import { afterMerge } from './power-ups'
import { drawCell, drawValue, type RandomState } from './random'
import type { Game, Tile } from './types'

/*
 * A move has two passes. `plan` finds where each tile lands, and notes it in the scratch space
 * below, so a move that changes nothing allocates nothing. `move` then makes the tiles, row by row.
 */

const NONE = -1
const WALL = -2
/** For each cell, the tile that lands on it, as its index in `game.tiles`; or NONE, or WALL. */
const landed = /* @__PURE__ */ new Int16Array(MAX_CELLS)
/** For each cell with a tile, the tile that merges into that one, or NONE. */
const joined = /* @__PURE__ */ new Int16Array(MAX_CELLS)
/** For each cell with a merge, how many came before it. That gives the new tile its id. */
const mergeNumber = /* @__PURE__ */ new Int16Array(MAX_CELLS)
/** For each row or column, the first cell past the tiles that have landed. */
const free = /* @__PURE__ */ new Int16Array(MAX_SIDE)
/** For each row or column, the value of the last tile to land, or 0 once it has merged. */
const exposed = /* @__PURE__ */ new Float64Array(MAX_SIDE)

/** Returns the number of merges, or NONE if the board would not change. */
function plan({ options, rows, columns, tiles }: Game, digit: number, rule: MergeRule): number {
  const sideways = (digit & 1) === 1
  const backwards = digit === 1 || digit === 2
  /** From a cell to the next one away from the edge. */
  const stride = (sideways ? 1 : columns) * (backwards ? -1 : 1)
  const firstAtEdge = backwards ? (sideways ? columns - 1 : (rows - 1) * columns) : 0
  for (let index = 0; index < rows * columns; index++) landed[index] = NONE
  for (let line = 0; line < (sideways ? rows : columns); line++) {
    free[line] = firstAtEdge + (sideways ? line * columns : line)
    exposed[line] = 0
  }
  let walledLines = 0
  if (options.walls) {
    for (const { row, column } of options.walls) {
      landed[row * columns + column] = WALL
      walledLines |= 1 << (sideways ? row : column)
    }
  }

  let merges = 0
  let shifted = 0
  // Tiles are stored row by row, so one pass meets each line's tiles nearest the edge first.
  for (let step = 0; step < tiles.length; step++) {
    const source = backwards ? tiles.length - 1 - step : step
    const { value, row, column } = tiles[source]!
    if (row >= rows || column >= columns) throw misplacedTile()
    const line = sideways ? row : column
    const from = row * columns + column
    let to = free[line]!
    if (walledLines & (1 << line)) {
      let stop = from
      while (stop !== to && landed[stop - stride] === NONE) stop -= stride
      // If the tile stopped before the free cell, a wall stopped it, and it cannot merge with the
      // tile beyond.
      if (stop !== to) exposed[line] = 0
      to = stop
    }
    if (rule.merges(exposed[line]!, value)) {
      joined[to - stride] = source
      mergeNumber[to - stride] = merges++
      exposed[line] = 0
    } else {
      landed[to] = source
      joined[to] = NONE
      free[line] = to + stride
      exposed[line] = value
      shifted |= to - from
    }
  }
  return merges || shifted ? merges : NONE
}

/**
 * Slides the tiles, merges those that meet and spawns one tile. When nothing can move that way,
 * or the game is over, it returns the same reference, with no spawn and no history entry.
 */
export function move(game: Game, direction: Direction): Game {
  const digit = directionIndex(direction)
  if (game.over) return game
  checkSize(game)
  const { options, rows, columns, tiles: before } = game
  const rule = ruleOf(options)
  const merges = plan(game, digit, rule)
  if (merges === NONE) return game

  const internal = internalOf(game)
  const { random: state, spawns } = internal
  const random: RandomState = [state[0], state[1], state[2], state[3]]
  const kept = before.length - merges
  const emptyCount = rows * columns - (options.walls?.length ?? 0) - kept
  const supplied = spawns?.[0]
  if (spawns && !supplied) return game
  let toSkip = supplied
    ? ((supplied[1] * emptyCount) / supplied[2]) | 0
    : drawCell(random, emptyCount)
  const spawned = supplied ? supplied[0] : drawValue(random, rule, options.fourChance)
  const spawnedId = internal.nextId + merges

  const tiles = new Array<Tile>(kept + 1)
  let count = 0
  let gained = 0
  let won = game.won
  let charges = internal.charges
  for (let row = 0, index = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, index++) {
      const source = landed[index]!
      if (source === NONE) {
        if (toSkip-- === 0) tiles[count++] = { id: spawnedId, value: spawned, row, column }
      } else if (source !== WALL) {
        const tile = before[source]!
        if (joined[index] === NONE) {
          const stays = index === tile.row * columns + tile.column && tile.mergedFrom === undefined
          tiles[count++] = stays ? tile : { id: tile.id, value: tile.value, row, column }
        } else {
          const other = before[joined[index]!]!
          const value = tile.value + other.value
          const id = internal.nextId + mergeNumber[index]!
          tiles[count++] = { id, value, row, column, mergedFrom: [tile.id, other.id] }
          gained += value
          if (value >= options.target) won = true
          if (charges !== undefined) charges = afterMerge(charges, options.powerUps!, value)
        }
      }
    }
  }
  if (count !== kept + 1) throw misplacedTile()

  return nextGame(game, '0123'[digit]!, {
    tiles,
    score: game.score + gained,
    won,
    lastMove: { direction, gained, spawnedId },
    random,
    nextId: spawnedId + 1,
    charges,
    spawns: spawns?.slice(1),
  })
}
