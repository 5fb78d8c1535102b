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
 * The game as it stood after `moveCount` turns. With the game's present count it returns the same
 * reference, even if the game was ended. A higher count throws. A contest's round cannot go back,
 * so there a lower count throws too.
 */
export function rewind(game: Game, moveCount: number): Game {
  const earliest = internalOf(game).spawns ? game.moveCount : 0
  wholeNumber('out-of-range', 'moveCount', moveCount, earliest, game.moveCount)
  return moveCount === game.moveCount ? game : rebuild(game, moveCount)
}

/**
 * Takes back the game's ending if `endGame` ended it, and otherwise its last turn. Tile ids and
 * charges are restored too. It returns the same reference at the start of a game, and in a
 * contest's round.
 */
export function undo(game: Game): Game {
  if (internalOf(game).spawns) return game
  if (internalOf(game).ended) return rebuild(game, game.moveCount)
  return game.moveCount ? rewind(game, game.moveCount - 1) : game
}

/**
 * Every turn, first to last. Applying them to `createGame(game.options)` gives the game again,
 * except for an ending by `endGame`.
 */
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
