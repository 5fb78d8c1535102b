import type { MoveReview } from '@2048/react/solver'
import { useMemo, type MouseEvent, type ReactElement } from 'react'
import { count, counted } from '../site/format'
import styles from './review.module.css'

/** More bars than this would be thinner than a pixel. */
const MOST_BARS = 120
const HEIGHT = 130

interface ReviewChartProps {
  reviews: readonly MoveReview[]
  points: readonly MoveReview[]
  moveCount: number
  at: number
  onSeek: (to: number) => void
}

/** Paths in a 100 by 100 box. A bar stands for a stretch of moves, and shows its worst. */
function pathsOf(
  reviews: readonly MoveReview[],
  moveCount: number,
): { score: string; loss: string } {
  const stride = Math.ceil(moveCount / MOST_BARS)
  const top = reviews.at(-1)!.score || 1
  let score = 'M0 100'
  let loss = ''
  for (let first = 0; first < reviews.length; first += stride) {
    const stretch = reviews.slice(first, first + stride)
    const [left, right] = [first, first + stretch.length].map((index) => (100 * index) / moveCount)
    const worst = stretch.reduce((most, review) => Math.max(most, review.loss), 0)
    score += `L${right} ${100 - (98 * stretch.at(-1)!.score) / top}`
    loss += `M${left} 100v${-100 * worst}H${right}V100z`
  }
  return { score, loss }
}

export function ReviewChart({
  reviews,
  points,
  moveCount,
  at,
  onSeek,
}: ReviewChartProps): ReactElement {
  const paths = useMemo(() => pathsOf(reviews, moveCount), [reviews, moveCount])
  const across = (index: number): string => `${(100 * index) / moveCount}%`

  function seekToPointer({ clientX, currentTarget }: MouseEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect()
    onSeek(Math.round(((clientX - left) / width) * moveCount))
  }

  return (
    <figure className={styles.chart}>
      <svg
        role="img"
        height={HEIGHT}
        aria-label={`The score and the cost of each move, with ${counted(points.length, 'turning point')}`}
        onClick={seekToPointer}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path d={paths.loss} className={styles.loss} />
          <path d={paths.score} className={styles.score} />
        </svg>
        <line x1={across(at)} x2={across(at)} y2="100%" className={styles.playhead} />
        {points.map(({ index }, order) => (
          <svg
            key={index}
            x={across(index + 0.5)}
            // Neighbours take different heights, so that close ones do not cover each other.
            y={22 * order}
            className={styles.point}
            onClick={(event) => {
              event.stopPropagation()
              onSeek(index)
            }}
          >
            <line y2={HEIGHT - 22 * order} />
            <circle r="10" />
            <text y="4">{order + 1}</text>
          </svg>
        ))}
      </svg>
      <figcaption className="note">
        <span data-key="score">Score, to {count(reviews.at(-1)!.score)}</span>
        <span data-key="loss">Cost of a move, to 100%</span>
      </figcaption>
    </figure>
  )
}
