import type { Direction } from '@2048/react/core'
import type { MoveReview } from '@2048/react/solver'
import type { ReactElement } from 'react'
import styles from './marks.module.css'

function Mark({ side, children }: { side: Direction; children: string }): ReactElement {
  return (
    <span className={styles.mark} data-side={side} data-kind={children.toLowerCase()} aria-hidden>
      {children}
    </span>
  )
}

/** The played and the better move, each outside the edge that it goes to. */
export function MoveMarks({ point }: { point: MoveReview }): ReactElement {
  return (
    <>
      <Mark side={point.played}>Played</Mark>
      <Mark side={point.best}>Better</Mark>
    </>
  )
}
