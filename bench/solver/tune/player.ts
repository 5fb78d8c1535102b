import { CLASSIC } from '../../../packages/core/src/merge-rules'
import { createLineCost } from '../../../packages/core/src/solver/line-cost'
import { createMemo } from '../../../packages/core/src/solver/memo'
import { createPackedSearch } from '../../../packages/core/src/solver/packed-search'
import { buildRowTables } from '../../../packages/core/src/solver/row-tables'
import { PRUNING } from '../../../packages/core/src/solver/search'
import { layoutOf, mergesOf, slideBoard, type Ranks } from '../../../packages/core/src/solver/slide'
import type { Weights } from '../../../packages/core/src/solver/weights'

export const FOUR_CHANCE = 0.1

/** The solver's search at one depth, with weights that can be changed. */
export interface Player {
  use(weights: Weights): void
  /** The value of each move in the order of `DIRECTIONS`, or -1 where it changes nothing. */
  values(cells: Ranks): number[]
  /** Plays a move in place. */
  slide(cells: Ranks, direction: number): void
}

export function createPlayer(side: number, depth: number): Player {
  const merges = mergesOf(CLASSIC)
  const layout = layoutOf(side, side)
  const memo = createMemo()
  // One search serves every candidate, with new costs in its table, so that it is compiled once.
  const tables = buildRowTables(() => 0, merges, side)
  const search = createPackedSearch(tables, memo)
  return {
    use(weights) {
      tables.costs.set(buildRowTables(createLineCost(weights, merges), merges, side).costs)
    },
    slide(cells, direction) {
      slideBoard(merges, cells, layout, direction)
    },
    values(cells) {
      const job = {
        cells,
        layout,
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
