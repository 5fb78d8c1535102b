import { formatGrid, serialize, type Grid } from '@2048/react/core'
import type { ReactElement } from 'react'
import { CopyButton } from '../site/CopyButton'
import { playFromPath } from '../site/paths'
import { gameOf } from './game-of'

interface ResultActionsProps {
  grid: Grid
  onUse: (grid: Grid) => void
}

export function ResultActions({ grid, onUse }: ResultActionsProps): ReactElement {
  const playable = !!gameOf(grid, 'lab')?.tiles.length
  return (
    <div className="row">
      <button className="button" onClick={() => onUse(grid)}>
        Use as the board
      </button>
      <CopyButton text={formatGrid(grid)}>Copy as text</CopyButton>
      {playable && (
        <button
          className="button"
          onClick={() => location.assign(playFromPath(serialize(gameOf(grid)!)))}
        >
          Play on
        </button>
      )}
    </div>
  )
}
