import type { Direction, Game, GameOptions, Tile } from '@2048/core'
import type { HTMLAttributes, ReactNode } from 'react'
import type { Labels, SolverLabels } from './labels'

/** What changed the game. */
export type ChangeType = 'move' | 'undo' | 'redo' | 'restart' | 'load'

/** A fault that play survives. `cause` holds what the browser threw, if it threw. */
export interface PlayError extends Error {
  /** `'storage-failed'`: storage is blocked or full. `'unreadable-save'`: a save would not open. */
  code: 'storage-failed' | 'unreadable-save'
}

/** The props of `Game2048` and `Board2048`. Any other prop goes to the root `<div>`. */
export interface Game2048Props
  extends GameOptions, Omit<HTMLAttributes<HTMLDivElement>, 'onError' | 'autoFocus'> {
  /** The game, when the host owns it. `null` shows an empty board. */
  game?: Game | null
  /** The first game, when the component owns it. */
  defaultGame?: Game
  /** Called after every change. With `game`, this is the game that the host should show next. */
  onGameChange?: (game: Game, change: { type: ChangeType }) => void
  /** Called when a move makes the target tile. */
  onWin?: (game: Game) => void
  /** Called when a move ends the game, after `onWin` if it does both. */
  onGameOver?: (game: Game) => void
  /** Called once for each fault that play survives, such as a save that failed. */
  onError?: (error: PlayError) => void
  /** Turns on saving to `localStorage`, under this name. */
  storageKey?: string
  /** Where keys are heard: with focus on the game (the default), anywhere on the page, or not. */
  keyboard?: 'focus' | 'global' | 'off'
  /** `false` takes undo and redo from the buttons, the keys and the hook. Default `true`. */
  allowUndo?: boolean
  /** `false` takes restart from the buttons, the keys and the hook. Default `true`. */
  allowRestart?: boolean
  /** Blocks the built-in keys, swipes and buttons. The hook's actions still work. */
  readOnly?: boolean
  /** Focuses the board when it mounts. */
  autoFocus?: boolean
  /** `'auto'`, the default, follows the `color-scheme` that the host's page sets. */
  theme?: 'light' | 'dark' | 'auto'
  /** Replaces any of the visible and spoken strings. */
  labels?: Partial<Labels & SolverLabels>
  /** Draws the content of a tile, in place of its number. */
  renderTile?: (tile: Tile) => ReactNode
}

/** What `useGame2048` returns. The actions keep their identity, and do nothing until `ready`. */
export interface GameState {
  /** The game on show. Until `ready` it may be an empty board of the right size. */
  game: Game
  /** `false` on the server, while hydrating, and with `game={null}`. */
  ready: boolean
  /** The best score with these options. */
  best: number
  /** `true` from a winning move until `keepPlaying()`. Moves are dropped meanwhile. */
  paused: boolean
  /** Whether `undo` would do something. */
  canUndo: boolean
  /** Whether `redo` would do something. */
  canRedo: boolean
  /** Slides the tiles. */
  move: (direction: Direction) => void
  /** Takes back a move or, right after a restart, brings the replaced game back. */
  undo: () => void
  /** Plays an undone move again. */
  redo: () => void
  /** Deals a new game with the same rules. */
  restart: () => void
  /** Ends the pause after a win. */
  keepPlaying: () => void
  /** Shows another game, which will not set the best score. */
  load: (game: Game) => void
}
