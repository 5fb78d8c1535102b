// A board as the forms of /embed/ and /make/ edit it.
import type { Cell, GameOptions } from '@2048/react/core'
import { cellsOf, isWall } from '../games/cells'

export type Merge = NonNullable<GameOptions['merge']>

export interface BoardRules {
  rows: number
  columns: number
  merge: Merge
  /** In row order. */
  walls: readonly Cell[]
}

export const USUAL_RULES: BoardRules = { rows: 4, columns: 4, merge: 'equal', walls: [] }

export const SIDES = [2, 3, 4, 5, 6, 7, 8]

/** A game starts with two tiles. */
const LEAST_OPEN = 2

interface MergeInfo {
  name: string
  about: string
  /** The highest level that can be made on so many cells, with the best of luck. */
  highestLevel(cells: number): number
}

export const MERGES: Record<Merge, MergeInfo> = {
  equal: {
    name: 'Pairs',
    about: 'Two of a kind make the next tile, as in 2048.',
    highestLevel: (cells) => cells + 1,
  },
  fibonacci: {
    name: 'Fibonacci',
    about: 'A tile and the one before it make the next. So do two of the first.',
    highestLevel: (cells) => cells * 2,
  },
}

function openCells({ rows, columns, walls }: BoardRules): number {
  return rows * columns - walls.length
}

/** The most cells that are joined side by side. Walls can cut a board into parts that never meet. */
export function largestArea(board: BoardRules): number {
  const unseen = new Set(cellsOf(board).filter((cell) => !isWall(board, cell)))
  let largest = 0
  for (const first of unseen) {
    const area = new Set([first])
    for (const cell of area) {
      unseen.delete(cell)
      for (const other of unseen) {
        const steps = Math.abs(other.row - cell.row) + Math.abs(other.column - cell.column)
        if (steps === 1) area.add(other)
      }
    }
    largest = Math.max(largest, area.size)
  }
  return largest
}

/** With its walls in order and on the board. None if they would leave no room for a game. */
export function tidied(board: BoardRules): BoardRules | undefined {
  const tidy = { ...board, walls: cellsOf(board).filter((cell) => isWall(board, cell)) }
  return openCells(tidy) >= LEAST_OPEN ? tidy : undefined
}

/** The options that differ from those of the usual game. */
export function optionsOf({ rows, columns, merge, walls }: BoardRules): GameOptions {
  const isUsualSize = rows === USUAL_RULES.rows && columns === USUAL_RULES.columns
  return {
    ...(!isUsualSize && { size: rows === columns ? rows : { rows, columns } }),
    ...(merge !== USUAL_RULES.merge && { merge }),
    ...(walls.length > 0 && { walls }),
  }
}
