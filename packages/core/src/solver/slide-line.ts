import type { Ranks } from './search'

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
