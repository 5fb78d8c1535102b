import { createGame } from '@2048/core'
import { reviewGame, turningPoints } from '@2048/core/solver'
import { playOn } from './boards'

/** The first careless game whose turning points suit a test, whatever the solver's choices are. */
export function findReviewed(suits, { effort, ...options } = {}) {
  for (let seed = 0; seed < 100; seed++) {
    const game = playOn(createGame({ seed, ...options }), Infinity)
    const reviews = [...reviewGame(game, { effort })]
    const points = turningPoints(reviews)
    if (suits(points, reviews)) return { game, reviews, points }
  }
  throw new Error('None of 100 games has such turning points.')
}

export const several = (points) => points.length > 1
