import type { Grid } from './types'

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
