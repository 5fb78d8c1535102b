import { rewind } from '@2048/core'
import type { MoveReview } from '@2048/core/solver'
import { useMemo, useState, type CSSProperties, type ReactElement } from 'react'
import { ACCENT, ON_ACCENT, SMALL_BUTTON, ROW, STACK } from '../inline-styles'
import { Outcome } from './Outcome'
import { Practice } from './Practice'
import { reasonFor } from './reasons'
import type { Subject } from './use-review'
import { useSolver } from './use-solver'

const PIN: CSSProperties = {
  flex: '0 0 20px',
  borderRadius: '50%',
  background: ACCENT,
  color: ON_ACCENT,
  fontSize: 12,
  fontWeight: 700,
  lineHeight: '20px',
  textAlign: 'center',
}

const STORY: CSSProperties = {
  flex: '1 1 110px',
  minHeight: 44,
  alignContent: 'center',
  padding: 0,
  border: 0,
  background: 'none',
  color: 'inherit',
  font: 'inherit',
  fontSize: 14,
  textAlign: 'start',
  textWrap: 'pretty',
}

interface TurningPointsProps {
  subject: Subject
  points: readonly MoveReview[]
  /** Whether to give the reasons and offer second tries. */
  coached: boolean
  at?: number
  onSeek?: (index: number) => void
}

export function TurningPoints(props: TurningPointsProps): ReactElement {
  const { subject, points, coached, at, onSeek } = props
  const { labels } = useSolver('Findings')
  const [trying, setTrying] = useState<number>()
  const boards = useMemo(
    () => points.map(({ index }) => rewind(subject.game, index)),
    [subject, points],
  )
  const Story = onSeek ? 'button' : 'span'

  return (
    <>
      <ul style={{ ...STACK, margin: 0, padding: 0 }}>
        {points.map((point, order) => {
          const { index, played, best } = point
          const before = boards[order]!
          const reason = coached ? reasonFor(before, point, labels) : undefined
          const seeking = onSeek && {
            type: 'button' as const,
            'aria-pressed': index === at,
            onClick: () => onSeek(index),
          }
          return (
            <li key={index} style={{ ...ROW, flexWrap: 'wrap' }}>
              {coached && (
                <span aria-hidden style={PIN}>
                  {order + 1}
                </span>
              )}
              <Story {...seeking} style={{ ...STORY, cursor: onSeek && 'pointer' }}>
                <strong
                  style={{
                    display: 'block',
                    fontWeight: 600,
                    color: index === at ? ACCENT : undefined,
                  }}
                >
                  {labels.turningPoint(index + 1, played, best)}
                </strong>
                {reason && <span>{reason.text}</span>}
              </Story>
              {coached && (
                <button
                  type="button"
                  data-2048="retry"
                  aria-label={`${labels.retry}. ${labels.findBetter(index + 1, played)}`}
                  style={SMALL_BUTTON}
                  onClick={() => setTrying(order)}
                >
                  {labels.retry}
                </button>
              )}
              {reason?.needsBoards && (
                <div
                  style={{
                    ...ROW,
                    columnGap: 16,
                    flex: '100%',
                    flexWrap: 'wrap',
                    justifyContent: 'center',
                    minWidth: 0,
                  }}
                >
                  <Outcome before={before} way={played} />
                  <Outcome before={before} way={best} />
                </div>
              )}
            </li>
          )
        })}
      </ul>
      {trying !== undefined && (
        <Practice
          before={boards[trying]!}
          played={points[trying]!.played}
          effort={subject.effort}
          onNext={trying + 1 < points.length ? () => setTrying(trying + 1) : undefined}
          onClose={() => setTrying(undefined)}
        />
      )}
    </>
  )
}
