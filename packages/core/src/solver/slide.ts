// The rules as the search plays them: in place, on ranks, and without the engine's tiles and ids.
import type { Cell } from '../grid/types'
import type { MergeRule } from '../merge-rules'

/** A board's cells row by row, each as the level of its tile. An empty cell or a wall is 0. */
export type Ranks = Uint8Array

/** More ranks than any rule has. */
export const RANKS = 128

/** At `a * RANKS + b`, the rank that tiles of ranks `a` and `b` merge into, or 0 if they do not. */
export type Merges = Uint8Array

export function mergesOf({ values, merges }: MergeRule): Merges {
  const table = new Uint8Array(RANKS * RANKS)
  values.forEach((first, a) =>
    values.forEach((second, b) => {
      if (merges(first, second)) table[a * RANKS + b] = Math.max(0, values.indexOf(first + second))
    }),
  )
  return table
}

/** The cells that tiles slide along: a row or a column, or a part of one between walls. */
export interface Line {
  readonly start: number
  readonly step: number
  readonly length: number
  /** False if the board's edge or walls run along the whole of one side. */
  readonly inner: boolean
}

/** The shape of a board. */
export interface Layout {
  readonly columns: number
  /** The cells that are not walls. */
  readonly open: readonly number[]
  readonly across: readonly Line[]
  readonly down: readonly Line[]
}

export function layoutOf(rows: number, columns: number, walls: readonly Cell[] = []): Layout {
  const walled = new Set(walls.map(({ row, column }) => row * columns + column))

  /** The lines of `count` rows or columns, `apart` from each other, of `size` cells each. */
  function linesOf(count: number, apart: number, size: number, step: number): Line[] {
    const isOpen = (line: number, at: number): boolean =>
      line >= 0 && line < count && at < size && !walled.has(line * apart + at * step)
    const lines: Line[] = []
    for (let line = 0; line < count; line++) {
      for (let at = 0; at < size; at++) {
        const places: number[] = []
        while (isOpen(line, at)) places.push(at++)
        if (!places.length) continue
        const inner = [-1, 1].every((side) => places.some((place) => isOpen(line + side, place)))
        lines.push({ start: line * apart + places[0]! * step, step, length: places.length, inner })
      }
    }
    return lines
  }

  return {
    columns,
    open: [...Array(rows * columns).keys()].filter((at) => !walled.has(at)),
    across: linesOf(rows, columns, columns, 1),
    down: linesOf(columns, 1, rows, columns),
  }
}

/** Slides and merges one line toward `start`, in place. Returns whether anything moved. */
export function slideLine(
  merges: Merges,
  cells: Ranks,
  start: number,
  step: number,
  length: number,
): boolean {
  let moved = false
  let free = start
  let mergeable = 0
  for (let at = start; length--; at += step) {
    const rank = cells[at]!
    if (!rank) continue
    cells[at] = 0
    const merged = merges[mergeable * RANKS + rank]!
    if (merged) {
      cells[free - step] = merged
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
export function slideBoard(
  merges: Merges,
  cells: Ranks,
  layout: Layout,
  direction: number,
): boolean {
  const backwards = direction === 1 || direction === 2
  let moved = false
  for (const { start, step, length } of direction & 1 ? layout.across : layout.down) {
    const first = backwards ? start + (length - 1) * step : start
    if (slideLine(merges, cells, first, backwards ? -step : step, length)) moved = true
  }
  return moved
}
