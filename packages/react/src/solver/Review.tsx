import { forwardRef, useEffect, type ComponentPropsWithoutRef, type CSSProperties } from 'react'
import { Button } from '../components/Button'
import { useGame2048 } from '../bindings/use-game-2048'
import { useReview, type ReviewOptions } from './use-review'
import { useSolver } from './use-solver'

// Inline, so that the stylesheet holds nothing of the solver's. None of it renders on a server.
const FINDINGS: CSSProperties = {
  flex: '1 1 100%',
  padding: '12px 16px',
  borderRadius: 'calc(var(--g2048-radius, 16px) * 0.625)',
  background: 'var(--g2048-surface, light-dark(var(--_surface)))',
  color: 'var(--g2048-text, light-dark(var(--_text)))',
  accentColor: 'var(--g2048-accent, light-dark(var(--_accent)))',
  font: '15px/1.6 var(--g2048-font, ui-rounded, system-ui, sans-serif)',
}

/**
 * A button that reviews the game, followed by a panel with its progress and then the turning
 * points. The element's props and the ref go to the button.
 */
export const Review = /* @__PURE__ */ forwardRef<
  HTMLButtonElement,
  ReviewOptions & ComponentPropsWithoutRef<'button'>
>(function Review({ effort, game, children, ...props }, ref) {
  const { announce, labels } = useSolver('Review')
  const { status, progress, reviews, turningPoints, start, stop } = useReview({ effort, game })
  const played = useGame2048((state) => (game ?? state.game).moveCount > 0)
  const running = status === 'running'
  const summary =
    status !== 'idle' &&
    !running &&
    labels.reviewed(reviews.filter(({ loss }) => loss === 0).length, reviews.length)

  useEffect(() => {
    if (summary) announce(summary)
  }, [announce, summary])

  return (
    <>
      <Button {...props} ref={ref} kind="review" action={running ? stop : start} available={played}>
        {running ? labels.stopReview : (children ?? labels.review)}
      </Button>
      {status !== 'idle' && (
        <div data-2048="findings" style={FINDINGS}>
          {running && (
            <progress aria-label={labels.review} value={progress} style={{ width: '100%' }} />
          )}
          {summary && <strong>{summary}</strong>}
          {turningPoints.length > 0 && (
            <ul style={{ margin: 0, padding: '0 20px', listStyle: 'disc' }}>
              {turningPoints.map(({ index, played, best }) => (
                <li key={index}>{labels.turningPoint(index + 1, played, best)}</li>
              ))}
            </ul>
          )}
        </div>
      )}
    </>
  )
})
