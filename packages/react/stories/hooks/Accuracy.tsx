import { Board2048 } from '@2048/react'
import { accuracy, gradeMove, useReview } from '@2048/react/solver'
import '@2048/react/styles.css'

function Accuracy() {
  const { status, progress, reviews, start, stop } = useReview({ effort: 'fast' })
  const running = status === 'running'
  const blunders = reviews.filter((review) => gradeMove(review) === 'blunder').length
  return (
    <>
      <button type="button" onClick={running ? stop : start} style={{ flex: 1 }}>
        {running ? `Stop at ${Math.round(progress * 100)}%` : 'Rate my game'}
      </button>
      {!running && reviews.length > 0 && (
        <p>{`Accuracy: ${Math.round(accuracy(reviews))}%. Blunders: ${blunders}.`}</p>
      )}
    </>
  )
}

export function ReviewedGame() {
  return (
    <Board2048 seed="hooks">
      <Accuracy />
    </Board2048>
  )
}
