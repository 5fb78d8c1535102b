import type { Direction, EndReason, Game, GameAction, Tile } from '@2048/core'

/** What changed the game. */
export type ChangeType = 'move' | 'undo' | 'redo' | 'restart' | 'load'

/** A fault that play survives. `cause` holds what the browser threw, if it threw. */
export interface PlayError extends Error {
  /** `'storage-failed'`: storage is blocked or full. `'unreadable-save'`: a save would not open. */
  code: 'storage-failed' | 'unreadable-save'
}

/** Which power-up. */
export type PowerUpKind = 'swap' | 'remove'

/** What `onEvent` hears, with the game as it then is. Later releases may add types. */
export type GameEvent = {
  game: Game
  /** On the events of a move that autoplay made. */
  autoplay?: true
} & (
  | { type: 'move'; direction: Direction; gained: number; merged: Tile[]; spawned: Tile }
  /** No tile can move that way. */
  | { type: 'blocked'; direction: Direction }
  | { type: 'power-up'; action: Exclude<GameAction, { type: 'move' }> }
  /** A charge was added. */
  | { type: 'earned'; kind: PowerUpKind }
  /** A merge made a tile higher than any on the board before it. */
  | { type: 'top-tile'; value: number }
  /** Once in a ranked game, when it passes an earlier best score above 0. */
  | { type: 'best' }
  | { type: 'win' }
  | { type: 'over'; reason: EndReason }
  | { type: 'undo' | 'redo' | 'restart' | 'load' }
)
