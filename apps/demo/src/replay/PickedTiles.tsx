import type { Game, GameAction } from '@2048/react/core'
import type { ReactElement } from 'react'
import styles from './marks.module.css'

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
