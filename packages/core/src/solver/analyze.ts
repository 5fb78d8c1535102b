import { checkOption, Game2048Error } from '../errors'
import { readWalls } from '../game/walls'
import { DIRECTIONS } from '../grid/directions'
import type { Grid } from '../grid/types'
import { checkGrid } from '../grid/validate'
import { ruleOf, type MergeRule } from '../merge-rules'
import { createGeneralSearch } from './general-search'
import { createLineCost } from './line-cost'
import { createMemo, type Memo } from './memo'
import { createPackedSearch } from './packed-search'
import { blankRowTables, buildRowTables, type RowTables } from './row-tables'
import { budgetFor, MAX_DEPTH, PRUNING, PRUNING_3X3, type Job, type Search } from './search'
import { layoutOf, mergesOf, type Merges } from './slide'
import type { Analysis, AnalyzeOptions } from './types'
import { WEIGHTS_3X3 } from './weights-3x3'
import { WEIGHTS_4X4 } from './weights-4x4'

type Settings = Required<Pick<AnalyzeOptions, 'effort' | 'fourChance'>>
type Solver = (grid: Grid, options: AnalyzeOptions & Settings) => Analysis

/** Checks the options that need no board, and fills in their defaults. */
export function readSettings(options: AnalyzeOptions): Settings {
  checkOption(!!options && typeof options === 'object', 'options', 'an object', options)
  const { effort = 'normal', fourChance = 0.1 } = options
  const isEffort = ['fast', 'normal', 'deep'].includes(effort)
  checkOption(isEffort, 'effort', '"fast", "normal" or "deep"', effort)
  const isChance = typeof fourChance === 'number' && fourChance >= 0 && fourChance <= 1
  checkOption(isChance, 'fourChance', 'a number from 0 to 1', fourChance)
  return { effort, fourChance }
}

/**
 * Gives the packed search, made ready for boards of side 3 or 4. There is one search, and a side's
 * tables are copied into it, as engines compile a closure far better while it is the only one of its kind.
 */
function createPackedBoards(merges: Merges, memo: Memo): (side: number) => Search {
  const loaded = blankRowTables()
  const search = createPackedSearch(loaded, memo)
  const built: RowTables[] = []
  let loadedSide = 0

  return (side) => {
    if (side !== loadedSide) {
      const weights = side === 3 ? WEIGHTS_3X3 : WEIGHTS_4X4
      built[side] ??= buildRowTables(createLineCost(weights, merges), merges, side)
      loaded.slides.set(built[side].slides)
      loaded.costs.set(built[side].costs)
      loadedSide = side
    }
    return search
  }
}

/** Deepens the search one move at a time, within a budget. */
function createSolver(rule: MergeRule): Solver {
  const { values } = rule
  const merges = mergesOf(rule)
  const memo = createMemo()
  const general = createGeneralSearch(createLineCost(WEIGHTS_4X4, merges), merges, memo)
  const packed = createPackedBoards(merges, memo)

  return (grid, { effort, fourChance, walls }) => {
    const layout = layoutOf(grid.length, grid[0]!.length, walls)
    const { columns, open } = layout
    const cells = new Uint8Array(grid.length * columns)
    let filled = 0
    let total = 0
    for (const row of grid) {
      for (const value of row) {
        cells[filled++] = values.indexOf(value)
        total += value
      }
    }
    const isPlainSquare = grid.length === columns && open.length === cells.length
    // Four bits hold rank 15 at most, and the next needs tiles that add up to it, new ones included.
    const staysSmall = total + values[2]! * MAX_DEPTH < values[16]!
    const fits = isPlainSquare && (columns === 3 || columns === 4) && staysSmall
    const search = fits ? packed(columns) : general
    const { enough, limit } = budgetFor(effort, cells, layout, fits)
    const job: Job = {
      cells,
      layout,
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

/** A rule's tables are made on first use. */
const solvers = /* @__PURE__ */ new Map<MergeRule, Solver>()

/** `analyze`, for input that is known to be good. It also takes the tiles past 2^40 that play can make. */
export function solve(grid: Grid, options: AnalyzeOptions & Settings): Analysis {
  const rule = ruleOf(options)
  if (!solvers.has(rule)) solvers.set(rule, createSolver(rule))
  return solvers.get(rule)!(grid, options)
}

/**
 * Searches a board for its best move. The same grid and options always get the same answer. A bad
 * grid or option throws a `Game2048Error` that names it.
 */
export function analyze(grid: Grid, options: AnalyzeOptions = {}): Analysis {
  const settings = readSettings(options)
  const checked = checkGrid(grid, ruleOf(options))
  if (!checked.ok) throw new Game2048Error(checked.error.code, checked.error.message)
  const walls = readWalls(options.walls, grid.length, grid[0]!.length, grid)
  return solve(grid, { ...settings, walls, merge: options.merge })
}
