import { wholeNumber } from '../errors'
import { MISTAKE } from './grades'
import type { MoveReview } from './types'

/** Mistakes this many moves apart or fewer are one episode, told by the worst of them. */
const EPISODE = 8

/**
 * The moves that mattered most, in game order: at most `limit`, no two of them close together,
 * and none for a game without a mistake or a blunder.
 */
export function turningPoints(reviews: readonly MoveReview[], limit: number = 5): MoveReview[] {
  if (limit !== Infinity) wholeNumber('out-of-range', 'limit', limit, 0, Infinity)
  const points: MoveReview[] = []
  const mistakes = reviews.filter(({ loss }) => loss >= MISTAKE)
  for (const mistake of mistakes.sort((a, b) => b.loss - a.loss)) {
    if (points.length === limit) break
    if (points.every(({ index }) => Math.abs(index - mistake.index) > EPISODE)) points.push(mistake)
  }
  return points.sort((a, b) => a.index - b.index)
}
