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

/** Plays a move, given as its index in `DIRECTIONS`, in place. Returns whether anything moved. */
export function slideBoard(cells: Ranks, columns: number, direction: number): boolean {
  const rows = cells.length / columns
  const sideways = direction & 1
  const backwards = direction === 1 || direction === 2
  const length = sideways ? columns : rows
  const step = sideways ? 1 : columns
  let moved = false
  for (let line = sideways ? rows : columns; line--;) {
    const start = (sideways ? line * columns : line) + (backwards ? (length - 1) * step : 0)
    if (slideLine(cells, start, backwards ? -step : step, length)) moved = true
  }
  return moved
}
