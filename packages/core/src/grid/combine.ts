import type { Grid } from './types'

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
