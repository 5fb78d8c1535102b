import type { Labels, SolverLabels } from '../labels'

const DEFAULTS: SolverLabels = {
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

/** The host's labels travel with the game's own, which knows nothing of the solver's. */
export function solverLabels(labels: Labels): SolverLabels {
  return { ...DEFAULTS, ...labels }
}
