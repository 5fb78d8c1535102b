/** A board's cells row by row, each as its rank: 0 for empty, 1 for a 2, 2 for a 4, and so on. */
export type Ranks = Uint8Array

/** What one analysis shares with the search that serves it. */
export interface Job {
  readonly cells: Ranks
  readonly columns: number
  /** The rank of the likelier new tile: 1, unless most new tiles are fours. */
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
