import { useGame2048 } from '@2048/react'
import { accuracy, Findings, useReview, type GameReview } from '@2048/react/solver'
import { useEffect, useLayoutEffect, useRef, type MouseEvent, type ReactElement } from 'react'
import { Button } from '../site/Button'
import { Card, focusCard } from '../site/Card'
import { DOUBLE_TAP_MS } from '../site/DoubleTapGuard'
import type { Opened } from './read-link'
import styles from './replay.module.css'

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

interface ReviewPanelProps {
  review: GameReview
  /** Whether the game has the tiles of a daily that the visitor is still trying. */
  locked: boolean
  /** Whether the visitor came for the review. */
  inView: boolean
  at: number
  onSeek: (to: number) => void
}

export function ReviewPanel({
  review,
  locked,
  inView,
  at,
  onSeek,
}: ReviewPanelProps): ReactElement {
  const { status, reviews, turningPoints, error, start, stop } = review

  const card = useRef<HTMLElement>(null)
  const pressedAt = useRef(-Infinity)
  const isDone = status === 'done'
  const hasResults = reviews.length > 0

  useLayoutEffect(() => {
    // The button has gone, and may have had the focus.
    if (isDone && document.activeElement === document.body) focusCard('review')
  }, [isDone])
  useLayoutEffect(() => {
    if (inView && hasResults) card.current!.scrollIntoView({ block: 'nearest' })
  }, [inView, hasResults])

  /** The second half of a double tap is no wish to stop. */
  function press({ timeStamp }: MouseEvent): void {
    if (status !== 'running') {
      pressedAt.current = timeStamp
      start()
    } else if (timeStamp - pressedAt.current > DOUBLE_TAP_MS) stop()
  }

  const note = locked
    ? 'This daily has one try. The review, the best move and “Play from here” open when your own try is over.'
    : status === 'idle'
      ? 'The solver grades every move on your own device, and lets you try your mistakes again.'
      : status === 'stopped' && !error
        ? 'Stopped before the end.'
        : isDone && !turningPoints.length && 'No move cost much.'
  const button = (
    <Button className={`primary ${styles.start}`} onClick={press}>
      {status === 'running' ? 'Stop' : error ? 'Retry' : 'Review'}
    </Button>
  )

  return (
    <Card ref={card} id="review" title="Where did it turn?" aside={!locked && !isDone && button}>
      <Findings
        review={review}
        at={at}
        onSeek={onSeek}
        style={{ padding: 0, background: 'none' }}
      />
      {note && <p className="note">{note}</p>}
    </Card>
  )
}
