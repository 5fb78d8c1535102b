import { combineLeft, mergeLeft, slideLeft } from './combine'
import { directionIndex } from './directions'
import { rotateRight } from './turn'
import type { Direction, Grid } from './types'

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
