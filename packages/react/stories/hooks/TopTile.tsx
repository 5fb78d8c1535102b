import { useGame2048 } from '@2048/react'

/** A child of `<Board2048>` or `<Game2048>`. */
export function TopTile() {
  const top = useGame2048(({ game }) => Math.max(1, ...game.tiles.map((tile) => tile.value)))
  const target = useGame2048(({ game }) => game.options.target)
  return (
    <label style={{ flex: 1 }}>
      Top tile: {top} of {target}
      <progress value={Math.log2(top)} max={Math.log2(target)} style={{ width: '100%' }} />
    </label>
  )
}
