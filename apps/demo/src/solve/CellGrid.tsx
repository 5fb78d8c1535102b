import type { Cell, Fault, Game } from '@2048/react/core'
import type { KeyboardEvent, ReactElement, Ref } from 'react'
import { isWall, sameCell } from '../games/cells'
import type { Words } from '../lab/draft'
import styles from './cells.module.css'
import { placeOf } from './position'

const STEPS: Record<string, Cell | undefined> = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
}

interface CellGridProps {
  game: Game
  /** What was entered, which for a bad cell is not what the game has. */
  words: Words
  fault?: Fault
  /** The cell that Tab stops on, and that the keypad fills. */
  cursor: Cell
  cursorRef: Ref<HTMLButtonElement>
  /** Whether the keypad is open. */
  isEditing: boolean
  /** Whether an empty cell takes the new tile. */
  isWaiting: boolean
  placed?: Cell
  onCursor: (cell: Cell) => void
  onTap: (cell: Cell) => void
}

/** A button over each cell of the board. */
export function CellGrid(props: CellGridProps): ReactElement {
  const { game, words, fault, cursor, cursorRef, isEditing, isWaiting, placed } = props
  const { rows, columns } = game

  function steer(event: KeyboardEvent<HTMLElement>): void {
    const step = STEPS[event.key]
    if (!step || event.altKey || event.metaKey) return
    event.preventDefault()
    const [row, column] = [cursor.row + step.row, cursor.column + step.column]
    event.currentTarget.children[row]?.querySelectorAll('button')[column]?.focus()
  }

  function renderCell(cell: Cell): ReactElement {
    const word = words[cell.row]?.[cell.column]?.trim() ?? ''
    const isCursor = sameCell(cell, cursor)
    const isShut = isWall(game.options, cell) && !word
    const isDrawn = game.tiles.some((tile) => sameCell(tile, cell))
    const isBad =
      (!isDrawn && !/^0*$/.test(word)) ||
      (fault?.row === cell.row + 1 && fault.column === cell.column + 1)
    return (
      <div key={cell.column} role="gridcell" aria-selected={isEditing ? isCursor : undefined}>
        <button
          ref={isCursor ? cursorRef : undefined}
          tabIndex={isCursor ? 0 : -1}
          aria-label={`${placeOf(cell)}: ${isShut ? 'wall' : word || 'empty'}`}
          aria-disabled={isShut || undefined}
          data-bad={isBad || undefined}
          data-open={(isWaiting && !word && !isShut) || undefined}
          data-placed={sameCell(cell, placed) || undefined}
          onFocus={() => props.onCursor(cell)}
          onClick={() => isShut || props.onTap(cell)}
        >
          {isBad && !isDrawn && word}
        </button>
      </div>
    )
  }

  return (
    <div
      role="grid"
      aria-label="Cells"
      translate="no"
      className={styles.cells}
      // This is half of the board's gap, so that each button also takes the gap around its cell.
      style={{ padding: `${5.5 / (columns + 0.5)}%` }}
      onKeyDown={steer}
    >
      {Array.from({ length: rows }, (_, row) => (
        <div key={row} role="row">
          {Array.from({ length: columns }, (_, column) => renderCell({ row, column }))}
        </div>
      ))}
    </div>
  )
}
