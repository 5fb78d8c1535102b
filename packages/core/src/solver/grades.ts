import type { MoveReview } from './types'

/** The least loss of each grade below `good`. docs/internals/solver-strength.md says how they were set. */
const INACCURACY = 0.01
export const MISTAKE = 0.05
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
