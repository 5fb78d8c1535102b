import { ruleOf } from '../merge-rules'
import { isStuck } from './board'
import {
  addCheckpoint,
  CHECKPOINT_INTERVAL,
  internalOf,
  type Internal,
  type Position,
} from './internal'
import { resolveOptions, sidesOf } from './options'
import { startingCharges } from './power-ups'
import { drawCell, drawValue, seedRandom, type RandomState } from './random'
import type { EndReason, Game, GameOptions, ResolvedOptions, Tile } from './types'

/** The first tiles, row by row: those of the start grid, or as many spawns as `startTiles`. */
function deal(
  options: ResolvedOptions,
  rows: number,
  columns: number,
  random: RandomState,
): Tile[] {
  const { startGrid, startTiles, fourChance, walls = [] } = options
  const tiles: Tile[] = []
  const put = (index: number, value: number): void => {
    const row = (index / columns) | 0
    tiles.push({ id: tiles.length + 1, value, row, column: index - row * columns })
  }
  startGrid?.flat().forEach((value, index) => value && put(index, value))

  const walled = new Set(walls.map(({ row, column }) => row * columns + column))
  const empty: number[] = []
  for (let index = 0; index < rows * columns; index++) if (!walled.has(index)) empty.push(index)
  for (let dealt = 0; dealt < startTiles; dealt++) {
    const [index] = empty.splice(drawCell(random, empty.length), 1)
    put(index!, drawValue(random, ruleOf(options), fourChance))
  }
  return tiles.sort((a, b) => a.row - b.row || a.column - b.column)
}

/** Deals a new game. A bad option throws a `Game2048Error` that names it. */
export function createGame(options: GameOptions = {}): Game {
  const resolved = resolveOptions(options)
  const [rows, columns] = sidesOf(resolved.size)
  const random = seedRandom(resolved.seed)
  const tiles = deal(resolved, rows, columns, random)
  const internal: Internal = { random, nextId: tiles.length + 1, moves: '', checkpoints: [] }
  if (resolved.powerUps) internal.charges = startingCharges(resolved.powerUps)

  const game: Game = {
    options: resolved,
    rows,
    columns,
    tiles,
    score: resolved.startScore,
    moveCount: 0,
    won: tiles.some((tile) => tile.value >= resolved.target),
    over: isStuck({ options: resolved, rows, columns }, tiles),
    lastMove: null,
    internal,
  }
  addCheckpoint(game)
  return game
}

/** The game one turn on: `turn` joins the history, and has led to `position`. */
export function nextGame(game: Game, turn: string, position: Position): Game {
  const { options, rows, columns } = game
  const { tiles, score, won, lastMove, random, nextId, charges, spawns } = position
  const { checkpoints, moves: earlier } = internalOf(game)
  const moves = earlier + turn
  const moveCount = game.moveCount + 1
  const internal: Internal =
    charges === undefined
      ? { random, nextId, moves, checkpoints }
      : { random, nextId, moves, checkpoints, charges }
  if (spawns) internal.spawns = spawns
  const over = moveCount === options.moveLimit || isStuck(game, tiles)

  const next: Game = {
    options,
    rows,
    columns,
    tiles,
    score,
    moveCount,
    won,
    over,
    lastMove,
    internal,
  }
  if (moveCount % CHECKPOINT_INTERVAL === 0) addCheckpoint(next)
  return next
}

/**
 * Ends a game, as when time is up or the player retires. It is no turn, and `undo` takes it back.
 * A game that was ended already comes back as the same reference.
 */
export function endGame(game: Game): Game {
  const before = internalOf(game)
  if (before.ended) return game
  const internal: Internal = { ...before, ended: true }
  return { ...game, over: true, lastMove: null, internal }
}

/** Why a game is over: the first of `'ended'`, `'move-limit'` and `'stuck'` that applies. */
export function endReason(game: Game): EndReason | null {
  if (!game.over) return null
  if (internalOf(game).ended) return 'ended'
  return game.moveCount === game.options.moveLimit ? 'move-limit' : 'stuck'
}
