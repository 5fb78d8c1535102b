import type { GameOptions } from '../game/types'
import type { Direction } from '../grid/types'

/** How long to search. `normal` takes about eight times as long as `fast`, and `deep` fifty. */
export type Effort = 'fast' | 'normal' | 'deep'

/** How `analyze` searches, and by which rules. Every option may be left out. */
export interface AnalyzeOptions extends Pick<GameOptions, 'walls' | 'merge'> {
  /** Default `'normal'`. */
  effort?: Effort
  /** The chance, from 0 to 1, that a new tile is the larger of the two: a 4 and not a 2. Default 0.1. */
  fourChance?: number
}

/** What the solver makes of a board. */
export interface Analysis {
  /** The move to play, or `null` when no move changes the board. */
  readonly best: Direction | null
  /**
   * The legal moves, best first. `value` is the expected health of the board after the search's
   * last move, from 0 (every line searched is lost) to 1. It is not a chance of winning: compare it
   * only with the other values of the same analysis.
   */
  readonly moves: readonly { readonly direction: Direction; readonly value: number }[]
  /** How many moves ahead the search looked, this one included. 0 when there is no move. */
  readonly depth: number
  /** How many positions it visited. */
  readonly nodes: number
}

/** One move of a game, beside the solver's choice. */
export interface MoveReview {
  /** The moves made before this one: `rewind(game, index)` is the board it was played on. */
  readonly index: number
  readonly played: Direction
  /** The solver's choice. It is `played` whenever no other move is better. */
  readonly best: Direction
  /**
   * The share of the best move's value that the played move gave up: 0 when it is as good, 1 when
   * it loses by force and the best move does not. Below 0.05 is a quibble, about 0.1 spoils the
   * order of the large tiles, and a high loss is close to the added chance of losing at once.
   */
  readonly loss: number
  /** The score after the move. */
  readonly score: number
}
