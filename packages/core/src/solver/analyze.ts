import { Game2048Error } from '../errors'
import type { Grid } from '../grid/types'
import { validateGrid } from '../grid/validate'
import { readOptions } from './options'
import { solve } from './solver'
import type { Analysis, AnalyzeOptions } from './types'

/**
 * Searches a board for its best move. The same grid and options always get the same answer. A bad
 * grid or option throws a `Game2048Error` that names it.
 */
export function analyze(grid: Grid, options: AnalyzeOptions = {}): Analysis {
  const checked = validateGrid(grid)
  if (!checked.ok) throw new Game2048Error(checked.error.code, checked.error.message)
  return solve(grid, readOptions(options))
}
