import { badValue, Game2048Error, wholeNumber } from '../errors'
import { CLASSIC, describeTiles, isTile } from '../merge-rules'
import { directionIndex } from './directions'
import type { Cell, Direction, Grid } from './types'

/* The classic game as the steps of a textbook. The engine and the solver are tested against them. */

/** A grid of zeros. */
export function blankGrid(rows: number, columns: number): number[][] {
  wholeNumber('out-of-range', 'rows', rows, 1, Infinity)
  wholeNumber('out-of-range', 'columns', columns, 1, Infinity)
  return Array.from({ length: rows }, () => Array<number>(columns).fill(0))
}

/** Whether two grids have the same shape and the same cells. */
export function sameGrid(a: Grid, b: Grid): boolean {
  return (
    a.length === b.length &&
    a.every(
      (cells, row) =>
        cells.length === b[row]!.length && cells.every((cell, column) => cell === b[row]![column]),
    )
  )
}

/** The empty cells, row by row. */
export function emptyCells(grid: Grid): Cell[] {
  return grid.flatMap((cells, row) =>
    cells.flatMap((cell, column) => (cell === 0 ? [{ row, column }] : [])),
  )
}

/** Puts `value` on the offset-th empty cell, counted from 0 row by row. A bad offset throws. */
export function addTile(grid: Grid, offset: number, value: number): Grid {
  const empty = emptyCells(grid)
  if (!empty.length) {
    throw new Game2048Error('out-of-range', `offset ${offset} names no cell: the grid is full.`)
  }
  if (!isTile(value, CLASSIC))
    throw badValue('invalid-cell', 'value', describeTiles(CLASSIC), value)
  const place = empty[wholeNumber('out-of-range', 'offset', offset, 0, empty.length - 1)]!
  return grid.map((cells, row) =>
    cells.map((cell, column) => (row === place.row && column === place.column ? value : cell)),
  )
}

/**
 * Puts a 2 or a 4 on a random empty cell. `random` is drawn twice: for the cell, then for the
 * value, which is 4 when the draw is below `fourChance`. A full grid comes back as it is.
 */
export function addRandomTile(
  grid: Grid,
  random: () => number = Math.random,
  fourChance: number = 0.1,
): Grid {
  const { length } = emptyCells(grid)
  if (!length) return grid
  const offset = Math.floor(random() * length)
  return addTile(grid, offset, random() < fourChance ? 4 : 2)
}

/** Slides every tile to the left wall without merging: `0 2 0 2` becomes `2 2 0 0`. */
export function slideLeft(grid: Grid): Grid {
  return grid.map((cells) => {
    const tiles = cells.filter((cell) => cell !== 0)
    return cells.map((_, column) => tiles[column] ?? 0)
  })
}

/** Merges equal neighbours, leftmost pair first, without sliding: `2 2 2 0` becomes `4 0 2 0`. */
export function mergeLeft(grid: Grid): Grid {
  return grid.map((cells) => {
    const merged = [...cells]
    for (let column = 1; column < merged.length; column++) {
      if (merged[column] !== merged[column - 1]) continue
      merged[column - 1]! *= 2
      merged[column] = 0
    }
    return merged
  })
}

/** A whole move to the left, without the spawn: slide, merge, slide. */
export function combineLeft(grid: Grid): Grid {
  return slideLeft(mergeLeft(slideLeft(grid)))
}

/** Rows become columns. */
export function transpose(grid: Grid): Grid {
  return (grid[0] ?? []).map((_, column) => grid.map((cells) => cells[column]!))
}

/** Each row is reversed. */
export function flipRows(grid: Grid): Grid {
  return grid.map((cells) => [...cells].reverse())
}

/** A quarter turn clockwise: transpose, then flip. */
export function rotateRight(grid: Grid): Grid {
  return flipRows(transpose(grid))
}

/** A quarter turn counter-clockwise: flip, then transpose. */
export function rotateLeft(grid: Grid): Grid {
  return transpose(flipRows(grid))
}

function turn(grid: Grid, quarters: number): Grid {
  return quarters % 4 === 0 ? grid : turn(rotateRight(grid), quarters - 1)
}

/** Merging leaves a new tile where a smaller one stood, and scores the new tile's value. */
function pointsOfMerging(slid: Grid): number {
  const before = slid.flat()
  return mergeLeft(slid)
    .flat()
    .reduce((points, cell, index) => (cell > before[index]! ? points + cell : points), 0)
}

/** A move in any direction, without the spawn: rotate, combine left, rotate back. */
export function moveGrid(grid: Grid, direction: Direction): { grid: Grid; gained: number } {
  // Directions are numbered clockwise from up, so left is 3.
  const quarters = 3 - directionIndex(direction)
  const facingLeft = turn(grid, quarters)
  return {
    grid: turn(combineLeft(facingLeft), 4 - quarters),
    gained: pointsOfMerging(slideLeft(facingLeft)),
  }
}
