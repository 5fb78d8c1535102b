import type { Direction, Game, GameAction } from '@2048/react/core'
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

interface PickedTilesProps {
  game: Game
  action: Exclude<GameAction, { type: 'move' }>
}

/** A ring around each tile that a power-up is about to take. */
export function PickedTiles({ game: { rows, columns }, action }: PickedTilesProps): ReactElement {
  const cells = action.type === 'swap' ? [action.from, action.to] : [action.cell]
  return (
    <div
      className={styles.picked}
      style={{
        gridTemplate: `repeat(${rows}, 1fr) / repeat(${columns}, 1fr)`,
        padding: `${5.5 / (columns + 0.5)}%`,
      }}
    >
      {cells.map(({ row, column }, order) => (
        <span
          key={order}
          data-picked={action.type}
          style={{ gridArea: `${row + 1} / ${column + 1}` }}
        />
      ))}
    </div>
  )
}
