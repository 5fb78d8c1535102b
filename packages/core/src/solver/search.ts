// What the two searches share: their task, what they leave out, and how long they go on.
import type { Layout, Ranks } from './slide'
import type { Effort } from './types'

/** What one analysis shares with the search that serves it. */
export interface Job {
  readonly cells: Ranks
  readonly layout: Layout
  /** The rank of the likelier new tile: 1, unless `fourChance` is above a half. */
  readonly usualRank: number
  /** The chance of the other one. */
  readonly rareChance: number
  readonly pruning: Pruning
  /** The positions visited so far. */
  nodes: number
  /** Past this many the search gives up, and what it returns means nothing. */
  limit: number
}

/**
 * The value of a move, given as its index in `DIRECTIONS`, when looking `depth` moves ahead.
 * It is `ILLEGAL` when the move changes nothing.
 */
export type Search = (job: Job, direction: number, depth: number) => number

export const ILLEGAL = -1

/** Tiny boards never use up a budget, so something else has to end their search. */
export const MAX_DEPTH = 20

/** A line of play less likely than this is not followed further. */
export const LEAST_CHANCE = 1e-7

/** What a search leaves out, so as to look further. */
export interface Pruning {
  /** The rarer new tile is tried only on a line at least this likely, or on the last empty cell. */
  readonly leastRareChance: number
  /** A reply is not searched if its health, raised by this factor, is below a sibling's value. */
  readonly hope: number
}

export const PRUNING: Pruning = { leastRareChance: 3e-3, hope: 1.04 }

/** On so small a board, one 4 or one merge changes the outlook far more. */
export const PRUNING_3X3: Pruning = { leastRareChance: 1e-4, hope: 1.15 }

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
  { open }: Layout,
  packed: boolean,
): { enough: number; limit: number } {
  const [enough, limit] = NODES[effort]
  // Tiles that cannot merge with each other crowd the board, and that is when games are lost.
  const kinds = new Set(cells).add(0).size - 1
  // On 4x4 nearly all of the danger lies there, so the budget follows it more steeply.
  const growth = open.length === 16 ? 2 : 1.5
  const crowding = growth ** Math.max(-3, Math.min(kinds - open.length / 2, 2))
  // A 3x3 game is short, and in danger from start to end.
  const boost = packed && open.length === 9 ? 1.375 : 1
  // Budgets are in packed nodes. A general one takes longer, the more cells it has.
  const nodeCost = packed ? 1 : 8 + open.length / 2
  return { enough: (enough * crowding * boost) / nodeCost, limit: limit / nodeCost }
}
