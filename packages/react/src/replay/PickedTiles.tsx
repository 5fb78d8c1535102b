import type { Cell, Game } from '@2048/core'
import type { ReactElement } from 'react'
import { ACCENT } from '../inline-styles'

interface PickedTilesProps {
  game: Game
  kind: 'swap' | 'remove'
  cells: readonly Cell[]
}

/** A ring around each tile that a power-up is about to take. */
export function PickedTiles({ game, kind, cells }: PickedTilesProps): ReactElement {
  const { rows, columns } = game
  return (
    <div
      dir="ltr"
      style={{
        position: 'absolute',
        inset: 0,
        display: 'grid',
        gridTemplate: `repeat(${rows}, 1fr) / repeat(${columns}, 1fr)`,
        // This is half of the board's gap, so that a ring lies in the gap around its tile.
        padding: `calc(var(--g2048-gap, ${11 / (columns + 0.5)}%) / 2)`,
      }}
    >
      {cells.map(({ row, column }, order) => (
        <span
          key={order}
          data-2048="picked"
          data-picked={kind}
          style={{
            gridArea: `${row + 1} / ${column + 1}`,
            border: `3px ${kind === 'swap' ? 'solid' : 'dashed'} ${ACCENT}`,
            borderRadius: '16%',
          }}
        />
      ))}
    </div>
  )
}
