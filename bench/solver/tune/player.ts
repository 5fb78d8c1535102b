import { createLineCost } from '../../../packages/core/src/solver/line-cost'
import { createMemo } from '../../../packages/core/src/solver/memo'
import { createPackedSearch } from '../../../packages/core/src/solver/packed-search'
import { buildRowTables } from '../../../packages/core/src/solver/row-tables'
import { PRUNING, type Ranks } from '../../../packages/core/src/solver/search'
import type { Weights } from '../../../packages/core/src/solver/weights'

export const FOUR_CHANCE = 0.1

/** The solver's search at one depth, with weights that can be changed. */
export interface Player {
  use(weights: Weights): void
  /** The value of each move in the order of `DIRECTIONS`, or -1 where it changes nothing. */
  values(cells: Ranks): number[]
}

export function createPlayer(side: number, depth: number): Player {
  const memo = createMemo()
  // One search serves every candidate, with new costs in its table, so that it is compiled once.
  const tables = buildRowTables(() => 0, side)
  const search = createPackedSearch(tables, memo)
  return {
    use(weights) {
      tables.costs.set(buildRowTables(createLineCost(weights), side).costs)
    },
    values(cells) {
      const job = {
        cells,
        columns: side,
        usualRank: 1,
        rareChance: FOUR_CHANCE,
        pruning: PRUNING,
        nodes: 0,
        limit: Infinity,
      }
      memo.clear()
      return [0, 1, 2, 3].map((direction) => search(job, direction, depth))
    },
  }
}
