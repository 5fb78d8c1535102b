import { wholeNumber } from '../errors'
import { DIRECTIONS } from '../grid/directions'
import type { Direction } from '../grid/types'
import { CHECKPOINT_INTERVAL, internalOf, moveDigits, type Internal } from './internal'
import { replay } from './move'
import type { Game } from './types'

/** The game as it stood after `moveCount` moves. A count that it has not reached throws. */
export function rewind(game: Game, moveCount: number): Game {
  wholeNumber('out-of-range', 'moveCount', moveCount, 0, game.moveCount)
  if (moveCount === game.moveCount) return game

  const { checkpoints, moves } = internalOf(game)
  const index = Math.floor(moveCount / CHECKPOINT_INTERVAL)
  const { tiles, score, won, over, lastMove, random, nextId } = checkpoints[index]!
  const atCheckpoint: Game = {
    options: game.options,
    rows: game.rows,
    columns: game.columns,
    tiles,
    score,
    moveCount: index * CHECKPOINT_INTERVAL,
    won,
    over,
    lastMove,
    internal: {
      random,
      nextId,
      moves: '',
      checkpoints: checkpoints.slice(0, index + 1),
    } satisfies Internal,
  }
  const following = checkpoints[index + 1]?.moves ?? moves
  return replay(atCheckpoint, following.slice(0, moveCount % CHECKPOINT_INTERVAL))
}

/** The game before its last move, with the same tile ids. At the start, the same reference. */
export function undo(game: Game): Game {
  return game.moveCount ? rewind(game, game.moveCount - 1) : game
}

/** Every move of the game, first to last. */
export function getMoves(game: Game): Direction[] {
  return Array.from(moveDigits(game), (digit) => DIRECTIONS[+digit]!)
}
