/** A board's cells row by row, each as its rank: 0 for empty, 1 for a 2, 2 for a 4, and so on. */
export type Ranks = Uint8Array

/** Slides and merges one line toward `start`, in place. Returns whether anything moved. */
export function slideLine(cells: Ranks, start: number, step: number, length: number): boolean {
  let moved = false
  let free = start
  let mergeable = 0
  for (let at = start; length--; at += step) {
    const rank = cells[at]!
    if (!rank) continue
    cells[at] = 0
    if (rank === mergeable) {
      cells[free - step] = rank + 1
      mergeable = 0
      moved = true
    } else {
      cells[free] = mergeable = rank
      if (free !== at) moved = true
      free += step
    }
  }
  return moved
}

export function lineCost(cells: Ranks, start: number, step: number, length: number): number {
  let cost = 0
  let rises = 0
  let falls = 0
  let last = 0
  let before = 0
  for (let place = 0; place < length; place++) {
    const rank = cells[start + place * step]!
    const bulk = rank * rank * rank
    if (rank) cost += (rank === last ? 0 : 100) + 3 * bulk
    if (place) {
      if (bulk > before) rises += bulk - before
      else falls += before - bulk
    }
    before = bulk
    last = rank || last
  }
  return (cost + 50 * Math.min(rises, falls)) / 100_000
}
