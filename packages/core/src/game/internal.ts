import type { RandomState } from './random'
import type { Game } from './types'

/** A checkpoint is kept after this many turns, so undo replays fewer than this many. */
export const CHECKPOINT_INTERVAL = 256

/** How many uses of each power-up are left. */
export type Charges = Readonly<Record<'swap' | 'remove', number>>

/** A supplied tile. It takes the empty cell that is `cell / outOf` of the way through them, row by row. */
export type Spawn = readonly [value: number, cell: number, outOf: number]

/** All that a turn decides. */
export interface Position extends Pick<Game, 'tiles' | 'score' | 'won' | 'lastMove'> {
  readonly random: Readonly<RandomState>
  readonly nextId: number
  readonly charges?: Charges | undefined
  readonly spawns?: readonly Spawn[] | undefined
}

/** A game as it stood at a multiple of the interval, without the fields that never change. */
export interface Checkpoint extends Position, Pick<Game, 'over'> {
  /** The turns that led here from the checkpoint before. */
  readonly moves: string
}

/**
 * What `Game.internal` holds. Hosts store it as JSON, so no field may change its name or meaning,
 * and a new one is absent from games that do not need it.
 */
export interface Internal {
  readonly random: Readonly<RandomState>
  readonly nextId: number
  /** The turns since the last checkpoint, as turns.ts spells them. */
  moves: string
  /** The start comes first. A flat list, because a chain overflows `structuredClone`. */
  checkpoints: readonly Checkpoint[]
  /** Present exactly when the options have `powerUps`. */
  charges?: Charges
  /**
   * The new tiles of the next slides. It is present exactly when they are supplied: see
   * supplied.ts.
   */
  spawns?: readonly Spawn[]
  /** Set by `endGame`. */
  readonly ended?: true
}

export function internalOf(game: Game): Internal {
  return game.internal as Internal
}

/** How many more slides a game has supplied tiles for, or `undefined` if its seed deals them. */
export function suppliedLeft(game: Game): number | undefined {
  return internalOf(game).spawns?.length
}

/**
 * Adds a checkpoint of the present state. It changes `fresh` in place, so no caller may have seen
 * that game yet. A copy made by spreading would get another hidden class in V8, and slow down every
 * later `move`.
 */
export function addCheckpoint(fresh: Game): void {
  const { tiles, score, won, over, lastMove } = fresh
  const internal = internalOf(fresh)
  const { random, nextId, charges } = internal
  // A string grown by `+` is a tree with a node for each move; joining makes it one byte a move.
  const moves = internal.moves.split('').join('')
  const checkpoint: Checkpoint = {
    tiles,
    score,
    won,
    over,
    lastMove,
    random,
    nextId,
    moves,
    ...(charges && { charges }),
  }
  internal.checkpoints = [...internal.checkpoints, checkpoint]
  internal.moves = ''
}

/** Every turn of the game, as turns.ts spells them. */
export function historyOf(game: Game): string {
  const { checkpoints, moves } = internalOf(game)
  return checkpoints.map((checkpoint) => checkpoint.moves).join('') + moves
}
