import { useReview } from '@2048/react/solver'

/** A child of `<Board2048>` or `<Game2048>`. */
export function Accuracy() {
  const { status, progress, reviews, start, stop } = useReview({ effort: 'fast' })
  const running = status === 'running'
  const matched = reviews.filter(({ loss }) => loss === 0).length
  return (
    <>
      <button type="button" onClick={running ? stop : start} style={{ flex: 1 }}>
        {running ? `Stop at ${Math.round(progress * 100)}%` : 'Rate my game'}
      </button>
      {!running && reviews.length > 0 && (
        <p>Accuracy: {Math.round((matched / reviews.length) * 100)}%</p>
      )}
    </>
  )
}
