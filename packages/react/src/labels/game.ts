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

/** The strings of `@2048/react`'s main entry. A `tile` argument is what the `tile` label gave. */
export interface GameLabels {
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

  /** The instructions for a command whose `keys` you have changed. */
  shortcut: (action: string, keys: string[]) => string
  /** The command that reads the board, for `shortcut`. */
  readBoard: string
  /** A tile or an empty cell, with its place. `row` and `column` count from 1. */
  tileAt: (tile: string, row: number, column: number) => string
  /** Spoken when a move leaves two empty cells or fewer. */
  cellsLeft: (count: number) => string
  /** The restore button. */
  restore: string
  /** Spoken after a restore. */
  restored: string

  /** The save notice, for each other copy. `score` is already written out. */
  otherCopy: (score: string, moves: number) => string
  /** The button that puts that copy on the board. */
  switchCopy: string
  /** The button that deletes that copy. */
  discardCopy: string
  /** Spoken after a switch. */
  switchedCopy: string
  /** Spoken after a copy is discarded. */
  discardedCopy: string
  /** The save notice, while the storage fails. */
  saveFailed: string
  /** The button that puts the save notice away. */
  hideNotice: string

  /** A cell that is a wall. */
  wall: string
  /** In the instructions of a board with walls. */
  wallRule: string
  /** `moveKeys` without its rule, for a game in which other tiles merge. */
  slideKeys: string
  /** In the instructions of a Fibonacci game. */
  fibonacciRule: string

  /** The heading of `MovesLeft`. */
  movesLeft: string
  /** The heading of `Clock`. */
  time: string
  /** Spoken after each of the last five moves. */
  movesLeftIs: (count: number) => string
  /** Spoken once, as the last ten seconds begin. */
  secondsLeftIs: (count: number) => string
  /** Why a game is over: nothing can slide. */
  stuck: string
  /** Why a game is over: its `moveLimit` is reached. */
  outOfMoves: string
  /** Why a game is over: its `timeLimit` is reached. */
  timeUp: string
  /** Why a game is over: it was ended in another way. */
  ended: string

  /** The name of the row of power-ups. */
  powerUps: string
  /** The swap button. */
  swap: string
  /** The remove button. */
  remove: string
  /** A power-up's charges, in its button's name. */
  charges: (count: number) => string
  /** What earns a power-up's next charge. */
  earnedBy: (tile: string) => string
  /** Spoken when a charge is earned. `powerUp` is the `swap` or `remove` label. */
  earned: (powerUp: string) => string
  /** Shown and spoken while a swap waits for its first tile. */
  pickToSwap: string
  /** Shown and spoken while a swap waits for its second tile. */
  pickToSwapWith: (tile: string) => string
  /** Shown and spoken while a removal waits for its tile. */
  pickToRemove: string
  /** The instructions for picking tiles. */
  pickKeys: string
  /** Spoken on a tile that the power-up cannot take. */
  cannotPick: string
  /** The button that ends the picking. */
  cancel: string
  /** Spoken when the picking is given up. */
  cancelled: string
  /** Spoken after a swap. */
  swapped: (first: string, second: string) => string
  /** Spoken after a removal. */
  removed: (tile: string) => string

  /** The highest tile: on the end card of a game with a tile set, and on a shared picture. */
  topTile: (tile: string) => string
  /** The name of `TileLadder`. */
  ladder: string
  /** A rung that `reveal` keeps a secret. */
  notReached: string
  /** The share button. */
  share: string
  /** Spoken when the share button has downloaded its picture. */
  pictureSaved: string
}
