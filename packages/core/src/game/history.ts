import { wholeNumber } from '../errors'
import type { Direction } from '../grid/types'
import { applyAction } from './apply-action'
import { CHECKPOINT_INTERVAL, historyOf, internalOf, type Internal } from './internal'
import { readTurns } from './turns'
import type { Game, GameAction } from './types'

/** Plays the turns of `history` until the game has had `moveCount`, or the rules forbid one. */
export function replay(game: Game, history: string, moveCount: number): Game {
  for (const action of readTurns(history)) {
    const next = game.moveCount < moveCount ? applyAction(game, action) : game
    if (next === game) break
    game = next
  }
  return game
}

/** The game right after turn `moveCount`, from the last checkpoint that is not past it. */
function rebuild(game: Game, moveCount: number): Game {
  const { checkpoints, moves } = internalOf(game)
  const index = Math.floor(moveCount / CHECKPOINT_INTERVAL)
  const { tiles, score, won, over, lastMove, random, nextId, charges } = checkpoints[index]!
  const internal: Internal = {
    random,
    nextId,
    moves: '',
    checkpoints: checkpoints.slice(0, index + 1),
  }
  if (charges) internal.charges = charges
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
    internal,
  }
  return replay(atCheckpoint, checkpoints[index + 1]?.moves ?? moves, moveCount)
}

/**
 * The game as it stood after `moveCount` turns. Its own count gives the same reference, ended or
 * not. A count that it has not reached throws, and so does an earlier one in a contest's round.
 */
export function rewind(game: Game, moveCount: number): Game {
  const earliest = internalOf(game).spawns ? game.moveCount : 0
  wholeNumber('out-of-range', 'moveCount', moveCount, earliest, game.moveCount)
  return moveCount === game.moveCount ? game : rebuild(game, moveCount)
}

/**
 * The game before its ending if it was ended, and else before its last turn, with the same tile
 * ids and charges. At the start, and in a contest's round, the same reference comes back.
 */
export function undo(game: Game): Game {
  if (internalOf(game).spawns) return game
  if (internalOf(game).ended) return rebuild(game, game.moveCount)
  return game.moveCount ? rewind(game, game.moveCount - 1) : game
}

/** Every turn, first to last. Applied to `createGame(game.options)`, they give the game again, short of an ending. */
export function getActions(game: Game): GameAction[] {
  return [...readTurns(historyOf(game))]
}

/** Every slide of the game, first to last. `getActions` has the power-ups too. */
export function getMoves(game: Game): Direction[] {
  const moves: Direction[] = []
  for (const action of readTurns(historyOf(game))) {
    if (action.type === 'move') moves.push(action.direction)
  }
  return moves
}
