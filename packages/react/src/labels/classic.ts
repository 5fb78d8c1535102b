import type { Direction, Tile } from '@2048/core'

/** What a move did, for `labels.moved`. */
export interface MoveSummary {
  direction: Direction
  /** The values of the tiles that merges made. */
  merged: number[]
  /** The new tile. Its row and column count from 0. */
  spawned: Tile
  /** The score after the move. */
  score: number
  /** The `tile` label in force, to name a value by. */
  name: (value: number) => string
}

/** The strings of the classic game. `AllLabels` has the rest too. */
export interface Labels {
  /** The heading of the score. */
  score: string
  /** The heading of the best score. */
  best: string
  /** The restart button. */
  newGame: string
  /** The undo button. */
  undo: string
  /** The redo button. */
  redo: string
  /** The overlay's button after a win. */
  keepPlaying: string
  /** The overlay's button after a loss. */
  tryAgain: string
  /** Shown and spoken after a win. */
  won: string
  /** Shown and spoken after a loss. */
  over: string
  /** Shown and spoken when a won game has no move left. */
  wonAndOver: string
  /** Shown and spoken in place of `over`, while a power-up can free a stuck board. */
  rescue: string
  /** The button that puts the overlay's card aside. */
  showBoard: string
  /** The button that brings the card back. */
  showResult: string
  /** The name of the direction pad. */
  directionPad: string
  /** The name of a direction's button. */
  direction: (direction: Direction) => string
  /** The name of the play surface. */
  board: string
  /** The instructions for moving. */
  moveKeys: string
  /** The instructions for undo and redo. */
  undoKeys: string
  /** The instructions for a new game. */
  restartKey: string
  /** The instructions for hearing the board. */
  readKey: string
  /** Spoken after `won`, and when a move is dropped in the pause. */
  keepPlayingKey: string
  /** The name of the table that holds the board for screen readers. */
  table: string
  /** An empty cell. */
  empty: string
  /** A tile, wherever one is spoken. */
  tile: (value: number) => string
  /** One row of the board read out. `row` counts from 1. */
  row: (row: number, cells: string[]) => string
  /** The score, spoken after the board and after an undo. */
  scoreIs: (score: number) => string
  /** Spoken after a move or a redo. */
  moved: (move: MoveSummary) => string
  /** Spoken when nothing can move that way. */
  blocked: (direction: Direction) => string
  /** Spoken after an undo. */
  undone: string
  /** Spoken after a restart. */
  restarted: string
}

/** The strings of `@2048/react/solver`. They go in the same `labels` prop. */
export interface SolverLabels {
  /** The hint button. */
  hint: string
  /** Spoken when a hint arrives. */
  hinted: (direction: Direction) => string
  /** The autoplay button at rest. */
  autoplay: string
  /** The autoplay button while it plays. */
  stopAutoplay: string
  /** The name of the speed menu. */
  speed: string
  /** One choice of the speed menu. `Infinity` is flat out. */
  speedChoice: (movesPerSecond: number) => string
  /** The review button, and the name of its progress bar. */
  review: string
  /** The review button while it works. */
  stopReview: string
  /** The outcome of a review. */
  reviewed: (agreed: number, moves: number) => string
  /** One turning point. `move` counts from 1. */
  turningPoint: (move: number, played: Direction, best: Direction) => string
}
