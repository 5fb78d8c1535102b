import type { GameReview } from '@2048/react/solver'
import { useMemo, type ReactElement } from 'react'
import { count, counted } from '../site/format'
import { Reveal } from '../site/Reveal'
import styles from './review.module.css'
import { ReviewChart } from './ReviewChart'

interface ReviewPanelProps {
  review: GameReview
  moveCount: number
  at: number
  onSeek: (to: number) => void
  /** A turning point was chosen. */
  onChoose: (index: number) => void
}

export function ReviewPanel({
  review,
  moveCount,
  at,
  onSeek,
  onChoose,
}: ReviewPanelProps): ReactElement {
  const { status, progress, reviews, turningPoints, start, stop } = review
  const running = status === 'running'
  const finished = !running && reviews.length > 0
  const agreed = useMemo(() => reviews.filter(({ loss }) => loss === 0).length, [reviews])

  return (
    <section className="card" aria-labelledby="review">
      <div className={styles.heading}>
        <h2 id="review">Where did it turn?</h2>
        <button className="button primary" onClick={running ? stop : start}>
          {running ? 'Stop' : 'Review'}
        </button>
      </div>
      <p className="note" role="status">
        {finished
          ? `${count(agreed)} of ${status === 'stopped' ? 'the first ' : ''}${counted(reviews.length, 'move')} matched the solver. ` +
            (turningPoints.length ? 'These cost the most:' : 'None of the others cost much.')
          : 'The solver checks every move, on your own device.'}
      </p>
      {running && <progress className={styles.progress} aria-label="Review" value={progress} />}
      {finished && (
        <Reveal className="stack">
          <ReviewChart
            reviews={reviews}
            points={turningPoints}
            moveCount={moveCount}
            at={at}
            onSeek={onSeek}
          />
          <ol className={styles.points}>
            {turningPoints.map(({ index, played, best, loss }) => (
              <li key={index}>
                <button aria-pressed={index === at} onClick={() => onChoose(index)}>
                  <span>
                    <strong>Move {count(index + 1)}:</strong> {best} was better than {played}
                  </span>
                  <span className="note">−{Math.round(loss * 100)}%</span>
                </button>
              </li>
            ))}
          </ol>
        </Reveal>
      )}
    </section>
  )
}
