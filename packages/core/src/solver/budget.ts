import type { Ranks } from './search'
import type { Effort } from './types'

/** Each effort's `enough`, for a board with half as many kinds of tile as cells, and its `limit`. */
const NODES: Record<Effort, [number, number]> = {
  fast: [2_100, 100_000],
  normal: [17_000, 450_000],
  deep: [110_000, 3_000_000],
}

/** No deeper search begins after `enough` nodes, and one that passes `limit` is abandoned. */
export function budgetFor(
  effort: Effort,
  cells: Ranks,
  packed: boolean,
): { enough: number; limit: number } {
  const [enough, limit] = NODES[effort]
  // Tiles that cannot merge with each other crowd the board, and that is when games are lost.
  const kinds = new Set(cells).add(0).size - 1
  // On 4x4 nearly all of the danger lies there, so the budget follows it more steeply.
  const growth = cells.length === 16 ? 2 : 1.5
  const crowding = growth ** Math.max(-3, Math.min(kinds - cells.length / 2, 2))
  // A 3x3 game is short, and in danger from start to end.
  const boost = packed && cells.length === 9 ? 1.375 : 1
  // Budgets are in packed nodes. A general one takes longer, the more cells it has.
  const nodeCost = packed ? 1 : 8 + cells.length / 2
  return { enough: (enough * crowding * boost) / nodeCost, limit: limit / nodeCost }
}
