import type { Direction, Game, GameAction } from '@2048/core'

/** What `useGame2048` returns. The actions keep their identity, and do nothing until `ready`. */
export interface GameApi {
  /** The game on show. Until `ready` it may be an empty board of the right size. */
  game: Game
  /** `false` on the server, while hydrating or opening a save, and with `game={null}`. */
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
  /** Whether this game can set the best score. */
  ranked: boolean
  /** Whether `restore` would do something. */
  canRestore: boolean
  /** `'off'` without a `storageKey`, until `ready`, and for a game that its slot cannot hold. */
  saveStatus: 'off' | 'saving' | 'saved' | 'failed'
  /** The saved copies that went another way than the game on the board, the longest first. */
  otherCopies: readonly Game[]
  /** Shows one of `otherCopies`, with its clock and rank. The game on the board becomes another copy. */
  switchTo: (copy: Game) => void
  /** Deletes one of `otherCopies`, on every device. */
  discard: (copy: Game) => void
  /** Plays a slide or a power-up. One that the rules forbid does nothing. */
  apply: (action: GameAction) => void
  /** Ends the game for good, unless it is over and no power-up could free it. */
  end: () => void
  /** Brings back the game that the player last replaced, with its rank and clock. */
  restore: () => void
  /**
   * Like `load`, but ranked if the options deal such a game, with no `startScore`. `elapsed` is the
   * seconds that it has used: the clock goes on from there, and a timed game needs it to be ranked.
   */
  resume: (game: Game, options?: { elapsed?: number }) => void
  /** Gives the board the keyboard's focus, without scrolling. */
  focus: () => void
}

/** The members of `GameApi` that a classic game needs, for a component's props or a test's mock. */
export type GameState = Pick<
  GameApi,
  | 'game'
  | 'ready'
  | 'best'
  | 'paused'
  | 'canUndo'
  | 'canRedo'
  | 'move'
  | 'undo'
  | 'redo'
  | 'restart'
  | 'keepPlaying'
  | 'load'
>
