import { DIRECTIONS } from '../../core/test/boards'

// The rules once more, on plain grids in which a wall is -1.
export const WALL = -1
const FIBONACCI = [1, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233, 377, 610]
export const RULES = {
  equal: { spawns: [2, 4], merges: (a, b) => a === b },
  fibonacci: {
    spawns: [1, 2],
    merges: (a, b) =>
      FIBONACCI.some((low, at) => low === Math.min(a, b) && FIBONACCI[at + 1] === Math.max(a, b)),
  },
}
const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] }

export const placesOf = (grid) =>
  grid.flatMap((line, row) => line.map((_, column) => [row, column]))
export const at = (grid, row, column) => grid[row]?.[column] ?? WALL
export const empties = (grid) => placesOf(grid).filter((place) => !at(grid, ...place))

/** The grid after a slide, and the pairs that merged. */
export function slide(before, direction, { merges }) {
  const grid = structuredClone(before)
  const [down, across] = STEPS[direction]
  const pairs = []
  for (const [row, column] of placesOf(grid)) {
    if (at(grid, row + down, column + across) !== WALL) continue
    const line = []
    for (let r = row, c = column; at(grid, r, c) !== WALL; r -= down, c -= across) line.push([r, c])
    const waiting = line.map((place) => at(grid, ...place)).filter(Boolean)
    for (const [r, c] of line) {
      const pair = waiting.splice(0, waiting[1] && merges(waiting[0], waiting[1]) ? 2 : 1)
      if (pair[1]) pairs.push(pair)
      grid[r][c] = (pair[0] ?? 0) + (pair[1] ?? 0)
    }
  }
  return { grid, pairs }
}

/** The slides that change the grid. */
export const slides = (grid, rule) =>
  DIRECTIONS.map((way) => slide(grid, way, rule)).filter((next) => `${next.grid}` !== `${grid}`)

/** The mean of `measure` over the grids that the new tile can make. */
export function overSpawns(grid, rule, measure) {
  const [small, large] = rule.spawns.map((value) =>
    empties(grid)
      .map(([row, column]) => measure(grid.with(row, grid[row].with(column, value))))
      .reduce((sum, one) => sum + one),
  )
  return (small * (1 - rule.fourChance) + large * rule.fourChance) / empties(grid).length
}

/** The chance of no move after the new tile, or after `more` moves of the safest play. Nothing is pruned. */
export const chanceStuck = (grid, rule, more = 0) =>
  overSpawns(grid, rule, (full) => {
    const next = slides(full, rule)
    if (!next.length) return 1
    return more ? Math.min(...next.map((one) => chanceStuck(one.grid, rule, more - 1))) : 0
  })

/** What is above, below, left and right of a place. */
export const around = (grid, row, column) =>
  Object.values(STEPS).map(([down, across]) => at(grid, row + down, column + across))

export function isCorner(grid, place) {
  const [up, down, left, right] = around(grid, ...place)
  return [up, down].includes(WALL) && [left, right].includes(WALL)
}
