import type { RandomState } from './random'
import type { Game } from './types'

/** Undo replays fewer moves than this; memory holds one board for each run of this many. */
export const CHECKPOINT_INTERVAL = 256

/** A game as it stood at a multiple of the interval, without the fields that never change. */
export interface Checkpoint extends Pick<Game, 'tiles' | 'score' | 'won' | 'over' | 'lastMove'> {
  readonly random: Readonly<RandomState>
  readonly nextId: number
  /** The moves that led here from the checkpoint before. */
  readonly moves: string
}

/** What `Game.internal` holds. Moves are digits: each is an index into `DIRECTIONS`. */
export interface Internal {
  readonly random: Readonly<RandomState>
  readonly nextId: number
  /** The moves since the last checkpoint. */
  moves: string
  /** The start comes first. A flat list, because a chain overflows `structuredClone`. */
  checkpoints: readonly Checkpoint[]
}

export function internalOf(game: Game): Internal {
  return game.internal as Internal
}

/**
 * Adds the present state to the checkpoints of a game that no caller has seen yet. A copy by
 * spreading would get another hidden class in V8, and slow down every later `move`.
 */
export function addCheckpoint(fresh: Game): void {
  const { tiles, score, won, over, lastMove } = fresh
  const internal = internalOf(fresh)
  const { random, nextId } = internal
  // A string grown by `+` is a tree with a node for each move; joining makes it one byte a move.
  const moves = internal.moves.split('').join('')
  const checkpoint: Checkpoint = { tiles, score, won, over, lastMove, random, nextId, moves }
  internal.checkpoints = [...internal.checkpoints, checkpoint]
  internal.moves = ''
}

/** Every move of the game, as digits. */
export function moveDigits(game: Game): string {
  const { checkpoints, moves } = internalOf(game)
  return checkpoints.map((checkpoint) => checkpoint.moves).join('') + moves
}
