import type { Game } from '@2048/core'
import type { CoachLabels, GameLabels } from '../labels'

export type SolverStrings = GameLabels & CoachLabels

const ENGLISH: CoachLabels = {
  hint: 'Hint',
  hinted: (direction) => `Hint: move ${direction}.`,
  autoplay: 'Autoplay',
  stopAutoplay: 'Stop',
  speed: 'Autoplay speed',
  speedChoice: (speed) => (speed === Infinity ? 'Flat out' : `${speed} a second`),
  review: 'Review',
  stopReview: 'Stop review',
  reviewed: (agreed, moves) => `${agreed} of ${moves} moves matched the solver.`,
  turningPoint: (move, played, best) => `Move ${move}: ${best} was better than ${played}.`,

  accuracy: (percent) => `Accuracy ${percent}%`,
  grade: (grade) => grade[0]!.toUpperCase() + grade.slice(1),
  chart: 'The score, with mistakes and turning points',
  risksEnd: (played, percent) => `Moving ${played} leaves the board stuck ${percent}% of the time.`,
  risksEndSoon: (played, percent) =>
    `Moving ${played} leaves the board stuck within two more moves ${percent}% of the time.`,
  leavesCorner: (played, tile) => `Moving ${played} takes the ${tile} out of its corner.`,
  missesCorner: (played, tile) =>
    `Moving ${played} misses the chance to put the ${tile} in a corner.`,
  leavesEdge: (played, tile) => `Moving ${played} leaves the ${tile} in the middle of the board.`,
  forcesOut: (played, tile, percent) =>
    `Moving ${played} forces the ${tile} out of its corner next, ${percent}% of the time.`,
  loosensLine: (played, tile) =>
    `Moving ${played} leaves the line of the ${tile} loose, so its tiles can slide.`,
  breaksChain: (played, tiles) => `Moving ${played} leaves the chain ${tiles.join(', ')} broken.`,
  trapsTile: (played, tile) => `Moving ${played} leaves the ${tile} trapped among larger tiles.`,
  missesPair: (played, tile, other) =>
    `Moving ${played} misses the chance to line up ${tile} and ${other}.`,
  leavesNoPair: (played) => `Moving ${played} leaves no pair to merge next.`,
  partsPair: (played, tile, other = tile) =>
    `Moving ${played} parts a pair that could have merged: ${tile} and ${other}.`,
  crowds: (played, left, instead) =>
    `Moving ${played} leaves ${left || 'no'} empty ${left === 1 ? 'cell' : 'cells'} instead of ${instead}, once the new tile has come.`,
  ratedLower: (played, percent) => `The solver rates the board ${percent}% lower after ${played}.`,
  ignoresLimit: 'The solver ignores the move limit.',
  retry: 'Try again',
  findBetter: (move, played) => `Move ${move}: find a better move than ${played}.`,
  showAnswer: 'Show the answer',
  goodTry: (direction) => `Yes, ${direction} is a good move.`,
  badTry: (direction) => `There is a better move than ${direction}.`,
  nextMistake: 'Next mistake',
  close: 'Close',
  solverFailed: 'The solver did not run. Check the connection and try again.',
}

/** What a player must be told beside any advice on this game. Most games need nothing. */
export function caveatFor({ options }: Game, labels: SolverStrings): string {
  return options.moveLimit ? labels.ignoresLimit : ''
}

/** The host's labels travel with the game's own, which knows nothing of the solver's. */
export function solverLabels(labels: GameLabels): SolverStrings {
  return { ...ENGLISH, ...labels }
}
