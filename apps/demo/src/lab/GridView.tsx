import { Board, Game2048 } from '@2048/react'
import { formatGrid, type Grid } from '@2048/react/core'
import { useMemo, type ReactElement, type ReactNode, type Ref } from 'react'
import { gameOf } from './game-of'
import styles from './lab.module.css'

interface GridViewProps {
  grid: Grid
  name: string
  /** The library's board, if the grid can be drawn on one. */
  ref?: Ref<HTMLDivElement>
  children?: ReactNode
}

/** A grid on the library's own board, or as text when it is too large or small for one. */
export function GridView({ grid, name, ref, children }: GridViewProps): ReactElement {
  const game = useMemo(() => gameOf(grid, 'lab'), [grid])
  return (
    <div className={`square ${styles.view}`}>
      {game ? (
        <Game2048 game={game} readOnly labels={{ board: name, table: name }}>
          <Board ref={ref}>{children}</Board>
        </Game2048>
      ) : (
        <pre role="group" aria-label={name} tabIndex={0}>
          {formatGrid(grid)}
        </pre>
      )}
    </div>
  )
}
