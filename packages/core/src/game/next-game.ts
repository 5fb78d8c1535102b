import { isStuck } from './board'
import {
  addCheckpoint,
  CHECKPOINT_INTERVAL,
  internalOf,
  type Internal,
  type Position,
} from './internal'
import type { Game } from './types'

/** The game one turn on: `turn` joins the history, and has led to `position`. */
export function nextGame(game: Game, turn: string, position: Position): Game {
  const { options, rows, columns } = game
  const { tiles, score, won, lastMove, random, nextId, charges } = position
  const { checkpoints, moves: earlier } = internalOf(game)
  const moves = earlier + turn
  const moveCount = game.moveCount + 1
  const internal: Internal =
    charges === undefined
      ? { random, nextId, moves, checkpoints }
      : { random, nextId, moves, checkpoints, charges }
  const over = moveCount === options.moveLimit || isStuck(tiles, rows, columns)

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
