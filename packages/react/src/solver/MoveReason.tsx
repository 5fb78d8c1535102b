import { rewind } from '@2048/core'
import { gradeMove } from '@2048/core/solver'
import { forwardRef, useMemo, type ComponentPropsWithoutRef } from 'react'
import { PANEL } from '../inline-styles'
import { Explanation } from './Explanation'
import type { GameReview } from './use-review'

/** The props of `MoveReason`. Any other prop goes to its `<div>`. */
export interface MoveReasonProps extends Omit<ComponentPropsWithoutRef<'div'>, 'children'> {
  /** What `useReview` returned. */
  review: GameReview
  /** The turn that your board shows, as for `rewind`. */
  at: number
}

/** Explains the move that was played at one turn, if it was a mistake or a blunder. */
export const MoveReason = /* @__PURE__ */ forwardRef<HTMLDivElement, MoveReasonProps>(
  function MoveReason({ review: { reviews, subject }, at, style, ...props }, ref) {
    const point = reviews.find(({ index }) => index === at)
    const grade = point && gradeMove(point)
    const game = (grade === 'mistake' || grade === 'blunder') && subject!.game
    const before = useMemo(() => game && rewind(game, at), [game, at])
    if (!before) return null
    return (
      <div
        {...props}
        ref={ref}
        data-2048="move-reason"
        data-grade={grade}
        style={{ ...PANEL, ...style }}
      >
        <Explanation before={before} point={point!} />
      </div>
    )
  },
)
