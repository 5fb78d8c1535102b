import { accuracy, useReview, type GameReview } from '@2048/react/solver'
import { useGame2048 } from '@2048/react'
import { useEffect } from 'react'
import type { Opened } from './read-link'

/** Above this, a review at normal effort would keep the visitor waiting. */
const LONG_GAME = 3000

/** The review of a replay. Its result is kept with the game, if that is one of the visitor's. */
export function useSiteReview({ game, code }: Opened, startsItself: boolean): GameReview {
  const review = useReview({ game, effort: game.moveCount > LONG_GAME ? 'fast' : 'normal' })
  const { status, reviews, start } = review
  const ready = useGame2048((state) => state.ready)

  useEffect(() => {
    if (ready && startsItself) start()
  }, [ready, startsItself, start])

  useEffect(() => {
    if (status !== 'done' || !reviews.length) return
    import('../library/library')
      .then(({ keepReview }) => keepReview(code, accuracy(reviews)))
      // The review is on show all the same, and can be made again at any time.
      .catch(() => {})
  }, [status, reviews, code])

  return review
}
