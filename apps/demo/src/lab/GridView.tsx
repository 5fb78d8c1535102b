import type { Cell } from '@2048/core/grid'
import { Board, Game2048 } from '@2048/react'
import { createGame, formatGrid, Game2048Error, type Game, type Grid } from '@2048/react/core'
import { useMemo, type ReactElement, type Ref } from 'react'
import styles from './lab.module.css'

/** A game that starts from a grid, unless the grid is beyond the engine: the steps take any. */
export function gameOf(startGrid: Grid, seed?: string): Game | undefined {
  try {
    return createGame({ startGrid, seed })
  } catch (error) {
    if (error instanceof Game2048Error) return undefined
    throw error
  }
}

/** The board's margin beyond its cells' own, in cells. */
const MARGIN = 0.05

/** Drawn in units of a cell, so that the numbers shrink with the cells whatever the font settings. */
function Offsets({ grid, cells }: { grid: Grid; cells: Cell[] }): ReactElement {
  const box = [-MARGIN, -MARGIN, grid[0]!.length + 2 * MARGIN, grid.length + 2 * MARGIN]
  return (
    <svg className={styles.offsets} viewBox={box.map((cells) => cells * 100).join(' ')} aria-hidden>
      {cells.map(({ row, column }, offset) => (
        <text key={offset} x={column * 100 + 50} y={row * 100 + 50}>
          {offset}
        </text>
      ))}
    </svg>
  )
}

interface GridViewProps {
  /** Without one, the view keeps its room and says so. */
  grid?: Grid
  name: string
  /** Cells to number from 0. */
  marked?: Cell[]
  /** The library's board, if the grid can be drawn on one. */
  ref?: Ref<HTMLDivElement>
}

/** A grid on the library's own board, or as text when it is too large or small for one. */
export function GridView({ grid, name, marked, ref }: GridViewProps): ReactElement {
  const game = useMemo(() => grid && gameOf(grid, 'lab'), [grid])
  if (!grid) return <p className="square note placeholder">Nothing to show yet</p>
  return (
    <div className={`square ${styles.view}`}>
      {game ? (
        <Game2048 game={game} readOnly labels={{ board: name, table: name }}>
          <Board ref={ref} translate="no">
            {marked && <Offsets grid={grid} cells={marked} />}
          </Board>
        </Game2048>
      ) : (
        <pre role="group" aria-label={name} tabIndex={0} translate="no">
          {formatGrid(grid)}
        </pre>
      )}
    </div>
  )
}
