'use client'

import {
  Board,
  DirectionPad,
  Game2048,
  Overlay,
  useGame2048,
} from '@2048/react'
import '@2048/react/styles.css'
import type { ReactElement } from 'react'

function Progress(): ReactElement {
  const top = useGame2048(({ game }) =>
    Math.max(2, ...game.tiles.map((tile) => tile.value)),
  )
  return (
    <label>
      <span>{`Top tile ${top} of 256`}</span>
      <progress
        max={8}
        value={Math.log2(top)}
        style={{ width: '100%' }}
      />
    </label>
  )
}

export function CustomLayout(): ReactElement {
  const size = { rows: 3, columns: 5 }
  return (
    <Game2048 size={size} target={256}>
      <Progress />
      <Board>
        <Overlay />
      </Board>
      <DirectionPad />
    </Game2048>
  )
}
