import type { Direction } from '@2048/react/core'
import type { MoveReview } from '@2048/react/solver'
import type { ReactElement } from 'react'
import styles from './review.module.css'

const ARROWS: Record<Direction, string> = { up: '↑', down: '↓', left: '←', right: '→' }

/** The played and the better move, each at the wall that it goes to. */
export function MoveMarks({ point }: { point: MoveReview }): ReactElement {
  return (
    <>
      <span className={styles.mark} data-side={point.played} data-kind="played">
        {ARROWS[point.played]} Played
      </span>
      <span className={styles.mark} data-side={point.best} data-kind="better">
        {ARROWS[point.best]} Better
      </span>
    </>
  )
}
