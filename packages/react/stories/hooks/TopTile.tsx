import { Board2048, useGame2048 } from '@2048/react'
import '@2048/react/styles.css'

function TopTile() {
  const top = useGame2048(({ game }) => Math.max(1, ...game.tiles.map((tile) => tile.value)))
  const target = useGame2048(({ game }) => game.options.target)
  return (
    <label style={{ flex: 1 }}>
      Top tile: {top} of {target}
      <progress value={Math.log2(top)} max={Math.log2(target)} style={{ width: '100%' }} />
    </label>
  )
}

const START = [
  [0, 0, 0, 2],
  [4, 0, 0, 0],
  [16, 8, 4, 0],
  [1024, 1024, 32, 8],
]

export function GameWithProgress() {
  return (
    <Board2048 startGrid={START}>
      <TopTile />
    </Board2048>
  )
}
