import { rewind } from '@2048/core'
import { gradeMove, type MoveReview } from '@2048/core/solver'
import { useMemo, useState, type CSSProperties, type ReactElement } from 'react'
import { ACCENT, ON_ACCENT, SMALL_BUTTON, ROW, STACK } from '../inline-styles'
import { Explanation } from './Explanation'
import { Practice } from './Practice'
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
  cursor: 'pointer',
}

interface TurningPointsProps {
  subject: Subject
  points: readonly MoveReview[]
  at?: number
  onSeek?: (index: number) => void
}

/** Each is a puzzle at first. Its answer shows when the player asks for it, or goes to its move. */
export function TurningPoints({ subject, points, at, onSeek }: TurningPointsProps): ReactElement {
  const { labels } = useSolver('Findings')
  const [trying, setTrying] = useState<number>()
  const [asked, setAsked] = useState<number>()
  const boards = useMemo(
    () => points.map(({ index }) => rewind(subject.game, index)),
    [subject, points],
  )

  return (
    <>
      <ul style={{ ...STACK, margin: 0, padding: 0 }}>
        {points.map((point, order) => {
          const { index, played } = point
          const task = labels.findBetter(index + 1, played)
          const isOpen = index === (onSeek && at !== undefined ? at : asked)
          const toggle = (): void => {
            setAsked(isOpen ? undefined : index)
            onSeek?.(index)
          }
          return (
            <li key={index} style={{ ...ROW, flexWrap: 'wrap' }}>
              <span aria-hidden style={PIN}>
                {order + 1}
              </span>
              <button type="button" aria-expanded={isOpen} style={STORY} onClick={toggle}>
                <strong style={{ display: 'block', fontWeight: 600 }}>{task}</strong>{' '}
                <span style={{ color: ACCENT, textDecoration: isOpen ? 'none' : 'underline' }}>
                  {isOpen ? labels.grade(gradeMove(point)) : labels.showAnswer}
                </span>
              </button>
              <button
                type="button"
                data-2048="retry"
                aria-label={`${labels.retry}. ${task}`}
                style={SMALL_BUTTON}
                onClick={() => setTrying(order)}
              >
                {labels.retry}
              </button>
              <div data-2048="answer" hidden={!isOpen} style={{ flex: '100%', minWidth: 0 }}>
                <Explanation before={boards[order]!} point={point} />
              </div>
            </li>
          )
        })}
      </ul>
      {trying !== undefined && (
        <Practice
          before={boards[trying]!}
          mistake={points[trying]!}
          effort={subject.effort}
          onNext={trying + 1 < points.length ? () => setTrying(trying + 1) : undefined}
          onClose={() => setTrying(undefined)}
        />
      )}
    </>
  )
}
