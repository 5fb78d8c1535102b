import type { SolverLabels } from '../labels'

export const DEFAULT_SOLVER_LABELS: SolverLabels = {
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
}
