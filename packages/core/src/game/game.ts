import { isStuck, layOut, listTiles, spawn, type Board } from './board'
import {
  addCheckpoint,
  CHECKPOINT_INTERVAL,
  internalOf,
  type Internal,
  type Position,
} from './internal'
import { resolveOptions, sidesOf } from './options'
import { startingCharges } from './power-ups'
import { seedRandom } from './random'
import type { EndReason, Game, GameOptions, Tile } from './types'

/** Deals a new game. A bad option throws a `Game2048Error` that names it. */
export function createGame(options: GameOptions = {}): Game {
  const resolved = resolveOptions(options)
  const [rows, columns] = sidesOf(resolved.size)
  const random = seedRandom(resolved.seed)
  let nextId = 1

  const given: Tile[] = []
  resolved.startGrid?.forEach((values, row) =>
    values.forEach((value, column) => {
      if (value) given.push({ id: nextId++, value, row, column })
    }),
  )
  const board = layOut({ options: resolved, rows, columns }, given)
  for (let dealt = 0; dealt < resolved.startTiles; dealt++) {
    spawn(board, dealt, nextId++, random, resolved.fourChance)
  }
  const tiles = listTiles(board, nextId - 1)

  const internal: Internal = { random, nextId, moves: '', checkpoints: [] }
  if (resolved.powerUps) internal.charges = startingCharges(resolved.powerUps)

  const game: Game = {
    options: resolved,
    rows,
    columns,
    tiles,
    score: resolved.startScore,
    moveCount: 0,
    won: tiles.some((tile) => tile.value >= resolved.target),
    over: isStuck(board, tiles),
    lastMove: null,
    internal,
  }
  addCheckpoint(game)
  return game
}

/** The game one turn on: `turn` joins the history, and has led to `position` on `board`. */
export function nextGame(game: Game, turn: string, board: Board, position: Position): Game {
  const { options, rows, columns } = game
  const { tiles, score, won, lastMove, random, nextId, charges } = position
  const { checkpoints, moves: earlier } = internalOf(game)
  const moves = earlier + turn
  const moveCount = game.moveCount + 1
  const internal: Internal =
    charges === undefined
      ? { random, nextId, moves, checkpoints }
      : { random, nextId, moves, checkpoints, charges }
  const over = moveCount === options.moveLimit || isStuck(board, tiles)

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
