import type { GameLabels } from './game'

export const ENGLISH: GameLabels = {
  score: 'Score',
  best: 'Best',
  newGame: 'New game',
  undo: 'Undo',
  redo: 'Redo',
  keepPlaying: 'Keep playing',
  tryAgain: 'Try again',
  won: 'You win!',
  over: 'Game over',
  wonAndOver: 'You win! Game over',
  rescue: 'Not over yet!',
  showBoard: 'Show the board',
  showResult: 'Show the result',
  directionPad: 'Directions',
  direction: (direction) => `Move ${direction}`,
  board: '2048 game',
  moveKeys: 'Arrow keys or W, A, S, D slide the tiles. Equal tiles merge.',
  undoKeys: 'U undoes, Y redoes.',
  restartKey: 'R starts a new game.',
  readKey: 'B reads the board.',
  keepPlayingKey: 'Press Enter to keep playing.',
  table: 'Board',
  empty: 'empty',
  tile: String,
  row: (row, cells) => `Row ${row}: ${cells.join(', ')}.`,
  scoreIs: (score) => `Score ${score}.`,
  moved: ({ direction, merged, spawned, score, name }) =>
    `Moved ${direction}. ` +
    (merged.length > 4
      ? `Merged ${merged.length} pairs, up to ${name(Math.max(...merged))}. `
      : merged.length
        ? `Merged ${merged.map(name).join(', ')}. `
        : '') +
    `New ${name(spawned.value)} at row ${spawned.row + 1}, column ${spawned.column + 1}. Score ${score}.`,
  blocked: (direction) => `Cannot move ${direction}.`,
  undone: 'Undone.',
  restarted: 'New game. Undo brings the last one back.',

  shortcut: (action, keys) => `${action}: ${keys.join(', ')}.`,
  readBoard: 'Read the board',
  tileAt: (tile, row, column) => `${tile} at row ${row}, column ${column}.`,
  cellsLeft: (count) =>
    count ? `${count} empty ${count === 1 ? 'cell' : 'cells'}.` : 'The board is full.',
  restore: 'Restore last game',
  restored: 'Game restored.',

  otherCopy: (score, moves) =>
    `There is another copy of your game: score ${score}, ${moves} ${moves === 1 ? 'move' : 'moves'}.`,
  switchCopy: 'Switch to it',
  discardCopy: 'Discard it',
  switchedCopy: 'Switched to the other copy.',
  discardedCopy: 'Copy discarded.',
  saveFailed: 'Your game could not be saved. Trying again…',
  hideNotice: 'Hide',

  wall: 'wall',
  wallRule: 'Walls stop the tiles.',
  slideKeys: 'Arrow keys or W, A, S, D slide the tiles.',
  fibonacciRule: 'Two 1s merge, and so do Fibonacci neighbours, such as 2 and 3.',

  movesLeft: 'Moves left',
  time: 'Time',
  movesLeftIs: (count) => `${count} ${count === 1 ? 'move' : 'moves'} left.`,
  secondsLeftIs: (count) => `${count} ${count === 1 ? 'second' : 'seconds'} left.`,
  stuck: 'No tile can move.',
  outOfMoves: 'Out of moves.',
  timeUp: 'Time is up.',
  ended: 'The round was ended.',

  powerUps: 'Power-ups',
  swap: 'Swap',
  remove: 'Remove',
  charges: (count) => `${count} left`,
  earnedBy: (tile) => `+1 for each ${tile}`,
  earned: (powerUp) => `Earned: ${powerUp}.`,
  pickToSwap: 'Pick two tiles to swap',
  pickToSwapWith: (tile) => `Swap ${tile} with which tile?`,
  pickToRemove: 'Pick a tile to remove',
  pickKeys: 'Arrow keys choose, Enter picks, Escape cancels.',
  cannotPick: 'Cannot be picked.',
  cancel: 'Cancel',
  cancelled: 'Cancelled.',
  swapped: (first, second) => `Swapped ${first} and ${second}.`,
  removed: (tile) => `Removed ${tile}.`,

  topTile: (tile) => `Top tile: ${tile}`,
  ladder: 'Tile order',
  notReached: 'Not reached yet',
  share: 'Share',
  pictureSaved: 'Picture saved.',
}
