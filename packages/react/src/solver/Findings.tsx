import { accuracy, gradeMove } from '@2048/core/solver'
import {
  forwardRef,
  useEffect,
  useMemo,
  type ComponentPropsWithoutRef,
  type ReactElement,
} from 'react'
import { Chart, GRADE_COLOURS, type Grade } from './Chart'
import { PANEL, STACK } from '../inline-styles'
import { Caveat, Problem } from './Notices'
import { TurningPoints } from './TurningPoints'
import type { GameReview } from './use-review'
import { useSolver } from './use-solver'

/** The props of `Findings`. Any other prop goes to its `<div>`. */
export interface FindingsProps extends ComponentPropsWithoutRef<'div'> {
  /** What `useReview` returned. */
  review: GameReview
  /** The turn that your board shows, as for `rewind`. The chart and the list mark it. */
  at?: number
  /** Makes the chart and the turning points choose a turn, as for `rewind`. */
  onSeek?: (index: number) => void
}

/** How many moves got each grade. Its colours are the key to the chart. */
function GradeCounts({ grades }: { grades: readonly Grade[] }): ReactElement {
  const { labels, formatNumber } = useSolver('Findings')
  return (
    <dl data-2048="grades" style={{ display: 'flex', flexWrap: 'wrap', gap: 6, margin: 0 }}>
      {(Object.keys(GRADE_COLOURS) as Grade[]).map((grade) => (
        <div key={grade} data-grade={grade} style={{ flex: 'auto' }}>
          <dt style={{ fontSize: 12 }}>{labels.grade(grade)}</dt>
          <dd
            style={{
              margin: 0,
              paddingInlineStart: 6,
              borderInlineStart: `4px solid ${GRADE_COLOURS[grade]}`,
              fontWeight: 700,
              lineHeight: 1.1,
            }}
          >
            {formatNumber(grades.filter((given) => given === grade).length)}
          </dd>
        </div>
      ))}
    </dl>
  )
}

/** What a review has found: accuracy, grades, a chart, and the turning points to try again. */
export const Findings = /* @__PURE__ */ forwardRef<HTMLDivElement, FindingsProps>(function Findings(
  { review, at, onSeek, style, children, ...props },
  ref,
) {
  const { announce, labels } = useSolver('Findings')

  const { status, progress, reviews, turningPoints, subject, error } = review
  const { grades, percent, agreed } = useMemo(() => {
    const grades = reviews.map(gradeMove)
    const agreed = grades.filter((grade) => grade === 'best').length
    return { grades, agreed, percent: Math.round(accuracy(reviews)) }
  }, [reviews])
  const running = status === 'running'
  const headline = reviews.length > 0 && labels.accuracy(percent)
  const summary = subject && !running && !error && labels.reviewed(agreed, reviews.length)

  useEffect(() => {
    if (summary) announce(headline ? `${summary} ${headline}` : summary)
  }, [announce, summary, headline])

  if (!subject) return null
  if (error) return <Problem error={error} />
  const place = { points: turningPoints, at, onSeek }
  return (
    <div {...props} ref={ref} data-2048="findings" style={{ ...PANEL, ...STACK, ...style }}>
      <div>
        {headline && (
          <strong data-2048="accuracy" style={{ display: 'block', fontSize: 22 }}>
            {headline}
          </strong>
        )}
        {running ? (
          <progress aria-label={labels.review} value={progress} style={{ width: '100%' }} />
        ) : (
          <span>{summary}</span>
        )}
      </div>
      {headline && <GradeCounts grades={grades} />}
      {headline && (
        <Chart reviews={reviews} grades={grades} turns={subject.game.moveCount} {...place} />
      )}
      {turningPoints.length > 0 && <TurningPoints subject={subject} {...place} />}
      <Caveat game={subject.game} />
      {children}
    </div>
  )
})
