import { gradeMove, MoveReason, type GameReview } from '@2048/react/solver'
import type { ReactElement } from 'react'
import { createPortal } from 'react-dom'
import { MoveMarks } from './Marks'
import styles from './replay.module.css'

const VERDICTS: Record<string, string | undefined> = {
  best: 'This move is the solver’s choice too.',
  good: 'This move is about as good as the solver’s.',
  inaccuracy: 'This move is a small inaccuracy.',
}

interface VerdictProps {
  review: GameReview
  at: number
  /** The board that a mistake is marked on. */
  board?: Element | null
}

/** What a review says of the move on show. A mistake is marked on the board, and explained. */
export function Verdict({ review, at, board }: VerdictProps): ReactElement | null {
  if (!review.reviews.length) return null
  const point = review.reviews.find(({ index }) => index === at)
  const note = point
    ? VERDICTS[gradeMove(point)]
    : 'Go to a move to see what the solver makes of it.'
  return (
    <div className={styles.verdict}>
      <MoveReason review={review} at={at} />
      {note ? (
        <p className="note placeholder">{note}</p>
      ) : (
        board && createPortal(<MoveMarks point={point!} />, board)
      )}
    </div>
  )
}
