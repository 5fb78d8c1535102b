import type { Cell, Game } from '@2048/react/core'
import { useLayoutEffect, useReducer, useRef, useState, type RefObject } from 'react'
import { cellsOf, isWall, sameCell } from '../games/cells'

export interface Cursor {
  cell: Cell
  cellRef: RefObject<HTMLButtonElement | null>
  keypadRef: RefObject<HTMLButtonElement | null>
  /** Goes to a cell, and leaves the focus alone. */
  follow: (cell: Cell) => void
  /** Goes to a cell, and focuses it. If the keypad is then open, that takes the focus instead. */
  goTo: (cell: Cell) => void
}

/** The cells that are not walls, row by row. */
export function openCells(game: Game): Cell[] {
  return cellsOf(game).filter((cell) => !isWall(game.options, cell))
}

/** The open cell after this one, row by row. */
export function cellAfter(game: Game, cell: Cell): Cell | undefined {
  const cells = openCells(game)
  return cells[cells.findIndex((one) => sameCell(one, cell)) + 1]
}

/** The cell that Tab stops on, and that the keypad fills. */
export function useCursor(game: Game): Cursor {
  // A cell of one shape of board may be a wall of the next, or lie outside it.
  const shape = JSON.stringify([game.rows, game.columns, game.options.walls])
  const [chosen, choose] = useState<{ cell: Cell; shape: string }>()
  const follow = (cell: Cell): void => choose({ cell, shape })
  const [focusRequests, requestFocus] = useReducer((count: number) => count + 1, 0)
  const cellRef = useRef<HTMLButtonElement>(null)
  const keypadRef = useRef<HTMLButtonElement>(null)

  useLayoutEffect(() => {
    if (focusRequests) (keypadRef.current ?? cellRef.current)?.focus({ preventScroll: true })
  }, [focusRequests])

  return {
    cell: chosen?.shape === shape ? chosen.cell : openCells(game)[0]!,
    cellRef,
    keypadRef,
    follow,
    goTo(cell) {
      follow(cell)
      requestFocus()
    },
  }
}
