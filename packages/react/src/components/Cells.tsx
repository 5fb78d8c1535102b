import type { ReactElement } from 'react'
import { useGame2048 } from '../headless/use-game-2048'

/** What lies under the tiles: an empty cell or a wall for each place, in row order. */
export function Cells(): ReactElement {
  const rows = useGame2048(({ game }) => game.rows)
  const columns = useGame2048(({ game }) => game.columns)
  const walls = useGame2048(({ game }) => game.options.walls)

  const isWall = (row: number, column: number): boolean =>
    !!walls?.some((wall) => wall.row === row && wall.column === column)

  return (
    <div data-2048="cells">
      {Array.from({ length: rows * columns }, (_, index) => {
        const [row, column] = [Math.floor(index / columns), index % columns]
        return isWall(row, column) ? (
          <div key={index} data-2048="wall" data-row={row} data-column={column} />
        ) : (
          <div key={index} data-2048="cell" />
        )
      })}
    </div>
  )
}
