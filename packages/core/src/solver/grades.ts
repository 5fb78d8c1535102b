import { wholeNumber } from '../errors'
import type { MoveReview } from './types'

/** The least loss of each grade below `good`. docs/internals/solver-strength.md says how they were set. */
const INACCURACY = 0.01
const MISTAKE = 0.05
const BLUNDER = 0.2

/** The loss that halves a move's mark. It is small, as an open board forgives almost any move. */
const HALF_MARK = 0.003

/** How bad a move was. `best` is a move that no other beats, and `good` one that is about as good. */
export function gradeMove(
  review: Pick<MoveReview, 'loss'>,
): 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder' {
  const { loss } = review
  if (loss >= BLUNDER) return 'blunder'
  if (loss >= MISTAKE) return 'mistake'
  if (loss >= INACCURACY) return 'inaccuracy'
  return loss > 0 ? 'good' : 'best'
}

/** How well these moves were played, from 0 to 100, not rounded. It is 100 for no moves. */
export function accuracy(reviews: readonly MoveReview[]): number {
  const marks = reviews.reduce((sum, { loss }) => sum + 0.5 ** (loss / HALF_MARK), 0)
  return reviews.length ? (100 * marks) / reviews.length : 100
}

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
