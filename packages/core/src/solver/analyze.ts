import { Game2048Error } from '../errors'
import { DIRECTIONS } from '../grid/directions'
import type { Grid } from '../grid/types'
import { validateGrid } from '../grid/validate'
import { searchGeneral } from './general-search'
import { readOptions } from './options'
import type { Analysis, AnalyzeOptions } from './types'

const BUDGETS = { fast: 1_000, normal: 5_000, deep: 30_000 }

/**
 * Searches a board for its best move. The same grid and options always get the same answer. A bad
 * grid or option throws a `Game2048Error` that names it.
 */
export function analyze(grid: Grid, options: AnalyzeOptions = {}): Analysis {
  const checked = validateGrid(grid)
  if (!checked.ok) throw new Game2048Error(checked.error.code, checked.error.message)
  const { effort, fourChance } = readOptions(options)
  const ranks = Uint8Array.from(grid.flat(), (cell) => cell && Math.round(Math.log2(cell)))
  for (let depth = 1, nodes = 0; ; depth++) {
    const found = searchGeneral(ranks, grid[0]!.length, fourChance, depth)
    nodes += found.nodes
    const moves = DIRECTIONS.map((direction, index) => ({ direction, value: found.values[index]! }))
      .filter(({ value }) => value >= 0)
      .sort((a, b) => b.value - a.value)
    if (!moves.length) return { best: null, moves, depth: 0, nodes }
    if (nodes * ranks.length > BUDGETS[effort])
      return { best: moves[0]!.direction, moves, depth, nodes }
  }
}
