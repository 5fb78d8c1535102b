import type { Game } from '@2048/core'
import type { MoveReview } from '@2048/core/solver'
import { memo, type CSSProperties } from 'react'
import { GRADE_COLOURS } from './Chart'
import { Outcome } from './Outcome'
import { reasonFor } from './reasons'
import { useSolver } from './use-solver'

const BOARDS: CSSProperties = {
  display: 'flex',
  flexWrap: 'wrap',
  justifyContent: 'center',
  gap: '4px 16px',
  marginTop: 6,
}

interface ExplanationProps {
  /** The board that the move was played on. */
  before: Game
  point: MoveReview
}

/** The better move, the reason, and the boards after both moves with the reason's cells ringed. */
export const Explanation = /* @__PURE__ */ memo(function Explanation({
  before,
  point,
}: ExplanationProps) {
  const { labels } = useSolver('Findings')
  const { index, played, best } = point
  const reason = reasonFor(before, point, labels)
  return (
    <>
      <div data-2048="explanation" style={{ fontSize: 14, textWrap: 'pretty' }}>
        <strong style={{ display: 'block', fontWeight: 600 }}>
          {labels.turningPoint(index + 1, played, best)}
        </strong>{' '}
        <span>{reason.text}</span>
      </div>
      <div data-2048="outcomes" style={BOARDS}>
        <Outcome
          before={before}
          way={played}
          marked={reason.played}
          colour={GRADE_COLOURS.blunder}
        />
        <Outcome before={before} way={best} marked={reason.best} colour={GRADE_COLOURS.best} />
      </div>
    </>
  )
})
