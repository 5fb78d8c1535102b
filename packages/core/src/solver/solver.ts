import { DIRECTIONS } from '../grid/directions'
import type { Grid } from '../grid/types'
import { budgetFor } from './budget'
import { createGeneralSearch } from './general-search'
import { createLineCost } from './line-cost'
import { createMemo } from './memo'
import { createPackedBoards } from './packed-boards'
import { MAX_DEPTH, PRUNING, PRUNING_3X3, type Job } from './search'
import type { Analysis, AnalyzeOptions } from './types'
import { WEIGHTS_4X4 } from './weights-4x4'

type Solver = (grid: Grid, options: Required<AnalyzeOptions>) => Analysis

/** Deepens the search one move at a time, within a budget. */
function createSolver(): Solver {
  const memo = createMemo()
  const general = createGeneralSearch(createLineCost(WEIGHTS_4X4), memo)
  const packed = createPackedBoards(memo)

  return (grid, { effort, fourChance }) => {
    const columns = grid[0]!.length
    const cells = new Uint8Array(grid.length * columns)
    let filled = 0
    let total = 0
    for (const row of grid) {
      for (const value of row) {
        cells[filled++] = value && Math.round(Math.log2(value))
        total += value
      }
    }
    // Four bits hold 32768 at most, and a 65536 needs tiles that add up to it, new ones included.
    const fits =
      grid.length === columns && (columns === 3 || columns === 4) && total + 4 * MAX_DEPTH < 65536
    const search = fits ? packed(columns) : general
    const { enough, limit } = budgetFor(effort, cells, fits)
    const job: Job = {
      cells,
      columns,
      usualRank: fourChance > 0.5 ? 2 : 1,
      rareChance: Math.min(fourChance, 1 - fourChance),
      pruning: fits && columns === 3 ? PRUNING_3X3 : PRUNING,
      nodes: 0,
      limit,
    }
    memo.clear()

    let moves = DIRECTIONS.map((direction) => ({ direction, value: 1 }))
    let depth = 0
    while (moves[0]?.value && depth < MAX_DEPTH && (!depth || job.nodes < enough)) {
      const deeper = moves.map(({ direction }) => ({
        direction,
        value: search(job, DIRECTIONS.indexOf(direction), depth + 1),
      }))
      if (depth && job.nodes > limit) break
      // The sort is stable, so among moves that all lose, the one that lasts longest stays first.
      moves = deeper.filter(({ value }) => value >= 0).sort((a, b) => b.value - a.value)
      if (moves.length) depth++
    }
    return { best: moves[0]?.direction ?? null, moves, depth, nodes: job.nodes }
  }
}

let shared: Solver | undefined

/** `analyze`, for input that is known to be good. Its tables are made on first use. */
export const solve: Solver = (grid, options) => (shared ??= createSolver())(grid, options)
