import { lineCost, slideLine, type Ranks } from './line'

export function searchGeneral(
  root: Ranks,
  columns: number,
  fourChance: number,
  depth: number,
): { values: number[]; nodes: number } {
  const rows = root.length / columns
  let nodes = 0
  function afterMove(before: Ranks, direction: number, depth: number): number {
    const cells = before.slice()
    const sideways = direction & 1
    const [lines, length, across, along] = sideways
      ? [rows, columns, columns, 1]
      : [columns, rows, 1, columns]
    const backwards = direction === 1 || direction === 2
    let moved = false
    for (let line = 0; line < lines; line++) {
      const start = line * across + (backwards ? (length - 1) * along : 0)
      if (slideLine(cells, start, backwards ? -along : along, length)) moved = true
    }
    if (!moved) return -1
    nodes++
    let total = 0
    if (depth < 2) {
      for (let row = 0; row < rows; row++) total += lineCost(cells, row * columns, 1, columns)
      for (let column = 0; column < columns; column++)
        total += lineCost(cells, column, columns, rows)
      return 1 / (1 + total)
    }
    let empty = 0
    for (let at = 0; at < cells.length; at++) {
      if (cells[at]) continue
      empty++
      for (const rank of [1, 2]) {
        cells[at] = rank
        const best = Math.max(
          0,
          ...[0, 1, 2, 3].map((next) => afterMove(cells, next, depth - rank)),
        )
        total += best * (rank === 1 ? 1 - fourChance : fourChance)
      }
      cells[at] = 0
    }
    return total / empty
  }
  return { values: [0, 1, 2, 3].map((direction) => afterMove(root, direction, depth)), nodes }
}
