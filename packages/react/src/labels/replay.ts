/** The strings of `@2048/react/replay`. Its speed menu also uses `speedChoice`. */
export interface ReplayLabels {
  /** The name of a replay's board. */
  replayBoard: string
  /** The instructions for a replay's keys. */
  replayKeys: string
  /** The name of the slider. */
  replaySlider: string
  /** The heading of the move that comes next. Both numbers are already written out. */
  moveOf: (move: string, moves: string) => string
  /** The heading after the last move of a game that is not over. */
  latestPosition: string
  /** The button that goes to the start. */
  firstMove: string
  /** The button that goes back one move. */
  previousMove: string
  /** The button that goes on one move. */
  nextMove: string
  /** The button that goes to the end. */
  lastMove: string
  /** The play button at rest. */
  play: string
  /** The play button while the replay runs. */
  pause: string
  /** The name of the speed menu. */
  replaySpeed: string
  /** Shown in place of the board, above the cause, when the `code` does not open. */
  replayFailed: string
}
