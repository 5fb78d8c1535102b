import { draw, seedRandom } from '../../../packages/core/src/game/random'
import type { Weights } from '../../../packages/core/src/solver/weights'
import { DIMENSIONS, shift } from './shift'

/** How well weights do, from 0 to 1, on the test that a seed picks. */
export type Trial = (weights: Weights, seed: string) => number

/** All that decides the outcome of a tuning. */
export interface Recipe {
  readonly start: Weights
  readonly createTrial: () => Trial
  readonly rounds: number
  /** How many steps the weights move at first, if one candidate scores 1 and the other 0. */
  readonly rate: number
  /** Each round adds this to the number that the rate is divided by. */
  readonly decay: number
  readonly seed: string
}

const REPORT_EVERY = 50

/**
 * Simultaneous perturbation: each round moves every weight a step up or down at random, tries that
 * candidate and its opposite, and leans toward the one that did better.
 */
export function tune(
  recipe: Recipe,
  onProgress: (round: number, score: number, weights: Weights) => void,
): Weights {
  const { start, rounds, rate, decay, seed } = recipe
  const trial = recipe.createTrial()
  const random = seedRandom(seed)
  let position = Array<number>(DIMENSIONS).fill(0)
  let score = 0

  for (let round = 1; round <= rounds; round++) {
    const signs = position.map(() => (draw(random) < 0.5 ? -1 : 1))
    const along = (distance: number): number[] =>
      position.map((steps, at) => steps + distance * signs[at]!)
    const ahead = trial(shift(start, along(1)), `${seed}-${round}`)
    const behind = trial(shift(start, along(-1)), `${seed}-${round}`)
    // The rate falls, so that luck counts for less as the weights settle.
    position = along(((ahead - behind) * rate) / (1 + decay * round))

    score += (ahead + behind) / 2
    if (round % REPORT_EVERY) continue
    onProgress(round, score / REPORT_EVERY, shift(start, position))
    score = 0
  }
  return shift(start, position)
}
