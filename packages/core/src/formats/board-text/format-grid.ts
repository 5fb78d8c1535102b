import type { Grid } from '../../grid/types'

/** A grid as lines of numbers in right-aligned columns, which `parseGrid` reads back. */
export function formatGrid(grid: Grid): string {
  const widths: number[] = []
  for (const cells of grid) {
    cells.forEach((cell, column) => {
      widths[column] = Math.max(widths[column] ?? 0, `${cell}`.length)
    })
  }
  return grid
    .map((cells) => cells.map((cell, column) => `${cell}`.padStart(widths[column]!)).join(' '))
    .join('\n')
}
