import type { CoachLabels, GameLabels, SolverLabels } from '../labels'

export type SolverStrings = GameLabels & SolverLabels & CoachLabels

const ENGLISH: SolverLabels & CoachLabels = {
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
  leavesCorner: (played, tile) => `Moving ${played} takes the ${tile} out of its corner.`,
  partsPair: (played, tile) => `Moving ${played} parts two ${tile}s that could have merged.`,
  crowds: (played, left, instead) =>
    `Moving ${played} leaves ${left || 'no'} empty ${left === 1 ? 'cell' : 'cells'} instead of ${instead}.`,
  retry: 'Try again',
  findBetter: (move, played) => `Move ${move}: find a better move than ${played}.`,
  goodTry: (direction) => `Yes, ${direction} is a good move.`,
  badTry: (direction) => `There is a better move than ${direction}.`,
  nextMistake: 'Next mistake',
  close: 'Close',
  solverFailed: 'The solver did not run. Check the connection and try again.',
}

/** The host's labels travel with the game's own, which knows nothing of the solver's. */
export function solverLabels(labels: GameLabels): SolverStrings {
  return { ...ENGLISH, ...labels }
}
