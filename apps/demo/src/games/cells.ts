import type { Cell } from '@2048/react/core'

/** Row by row. */
export function cellsOf({ rows, columns }: { rows: number; columns: number }): Cell[] {
  return Array.from({ length: rows * columns }, (_, index) => ({
    row: Math.floor(index / columns),
    column: index % columns,
  }))
}

export const sameCell = (a: Cell, b?: Cell): boolean => a.row === b?.row && a.column === b.column

export function isWall({ walls }: { walls?: readonly Cell[] }, cell: Cell): boolean {
  return !!walls?.some((wall) => sameCell(wall, cell))
}
