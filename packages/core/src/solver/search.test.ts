import { addTile, emptyCells, moveGrid, sameGrid, transpose } from '@2048/core/grid'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { gridsOf } from '../../test/boards'
import { DIRECTIONS } from '../grid/directions'
import { CLASSIC } from '../merge-rules'
import { createGeneralSearch } from './general-search'
import { createLineCost, health } from './line-cost'
import { createMemo } from './memo'
import { createPackedSearch } from './packed-search'
import { buildRowTables } from './row-tables'
import { ILLEGAL, PRUNING } from './search'
import { layoutOf, mergesOf } from './slide'
import { WEIGHTS_4X4 } from './weights-4x4'

const merges = mergesOf(CLASSIC)
const lineCost = createLineCost(WEIGHTS_4X4, merges)
const memo = createMemo()
const packed = createPackedSearch(buildRowTables(lineCost, merges, 4), memo)
const walled = createPackedSearch(buildRowTables(lineCost, merges, 3), memo)
const general = createGeneralSearch(lineCost, merges, memo)
const ranks = (cells) => Uint8Array.from(cells, (cell) => cell && Math.log2(cell))

function run(search, grid, direction, depth) {
  memo.clear()
  const job = {
    cells: ranks(grid.flat()),
    layout: layoutOf(grid.length, grid[0].length),
    usualRank: 1,
    rareChance: 0.1,
    pruning: PRUNING,
    nodes: 0,
    limit: Infinity,
  }
  return search(job, direction, depth)
}

const rowCosts = (grid) =>
  grid.reduce(
    (sum, row, at) => sum + lineCost(ranks(row), 0, 1, row.length, at > 0 && at < grid.length - 1),
    0,
  )

/** Expectimax as the textbook has it, on the rules of `moveGrid`. */
function reference(grid, direction, depth) {
  const after = moveGrid(grid, DIRECTIONS[direction]).grid
  if (sameGrid(grid, after)) return ILLEGAL
  if (depth === 1) return health(rowCosts(after) + rowCosts(transpose(after)))
  const best = (next) =>
    Math.max(0, ...DIRECTIONS.map((_, reply) => reference(next, reply, depth - 1)))
  const values = emptyCells(after).map(
    (_, at) => 0.9 * best(addTile(after, at, 2)) + 0.1 * best(addTile(after, at, 4)),
  )
  return values.reduce((sum, value) => sum + value) / values.length
}

const anyWay = fc.integer({ min: 0, max: 3 })
const packable = gridsOf({ rows: 4, columns: 4 }, fc.constantFrom(0, 0, 2, 2, 4, 8, 128, 8192))
const threes = gridsOf({ rows: 3, columns: 3 }, fc.constantFrom(0, 0, 2, 2, 4, 8, 128, 8192))
const side = fc.integer({ min: 1, max: 5 })
const small = fc
  .record({ rows: side, columns: side })
  .chain((size) => gridsOf(size))
  .filter(
    (grid) =>
      grid.flat().filter(Boolean).length > grid.flat().length - 6 && grid.flat().length <= 20,
  )

describe.each([
  ['packed', packed, packable],
  ['packed 3x3', walled, threes],
  ['general', general, small],
])('the %s search', (_, search, grids) => {
  test.each([1, 2])('agrees with a search by moveGrid at depth %i', (depth) => {
    fc.assert(
      fc.property(grids, anyWay, (grid, way) => {
        expect(run(search, grid, way, depth)).toBeCloseTo(reference(grid, way, depth), 12)
      }),
    )
  })
})

test.each([
  ['4x4', packed, packable],
  ['3x3', walled, threes],
])('the two searches agree on %s at depth 3, where they prune and remember', (_, search, grids) => {
  fc.assert(
    fc.property(grids, anyWay, (grid, way) => {
      expect(run(general, grid, way, 3)).toBeCloseTo(run(search, grid, way, 3), 5)
    }),
  )
})

test('the packed search handles a 32768 in every cell', () => {
  for (let at = 0; at < 16; at++) {
    const grid = [0, 4, 8, 12].map((row) =>
      [0, 1, 2, 3].map((column) => (row + column === at ? 32768 : 2 * (column & 1))),
    )
    for (const way of [0, 1, 2, 3]) {
      expect(run(packed, grid, way, 2)).toBeCloseTo(reference(grid, way, 2), 12)
    }
  }
})
