import { createGame, Game2048Error, move, toGrid } from '@2048/core'
import {
  addTile,
  blankGrid,
  emptyCells,
  flipRows,
  moveGrid,
  sameGrid,
  transpose,
} from '@2048/core/grid'
import { analyze } from '@2048/core/solver'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { anyGrid, board, deepFreeze, DIRECTIONS, gridsOf } from '../../test/boards'

const fast = { effort: 'fast' } as const
const FOUR = { rows: 4, columns: 4 }
const legal = (grid) => DIRECTIONS.filter((way) => !sameGrid(grid, moveGrid(grid, way).grid))
const valueOf = ({ moves }, way) => moves.find(({ direction }) => direction === way)?.value

const packable = gridsOf(FOUR, fc.constantFrom(0, 2, 2, 4, 8, 16, 64, 2048))
const unpackable = gridsOf(FOUR, fc.constantFrom(0, 2, 4, 8, 32768, 32768, 65536, 2 ** 40))

describe.each([
  ['packed boards', packable],
  ['3x3 boards', gridsOf({ rows: 3, columns: 3 }, fc.constantFrom(0, 2, 2, 4, 8, 16384, 32768))],
  ['4x4 boards with huge tiles', unpackable],
  ['boards of any size', anyGrid],
])('%s', (_, grids) => {
  test('list the moves that moveGrid allows, best first', () => {
    fc.assert(
      fc.property(grids, (grid) => {
        const { best, moves, depth } = analyze(deepFreeze(grid), fast)
        expect(moves.map(({ direction }) => direction).sort()).toEqual(legal(grid).sort())
        expect(best).toBe(moves[0]?.direction ?? null)
        expect(depth > 0).toBe(moves.length > 0)
        moves.forEach(({ value }, at) => {
          expect(value).toBeGreaterThanOrEqual(0)
          expect(value).toBeLessThanOrEqual(moves[at - 1]?.value ?? 1)
        })
      }),
    )
  })

  test('get the same answer whatever was asked in between', () => {
    fc.assert(
      fc.property(grids, anyGrid, (grid, other) => {
        const first = analyze(grid, fast)
        analyze(other, fast)
        analyze(grid, { effort: 'fast', fourChance: 0.6 })
        expect(analyze(grid, fast)).toEqual(first)
      }),
      { numRuns: 25 },
    )
  })
})

test.each([
  ['packed', 2],
  ['general', 2 ** 20],
])('on the %s path a move is worth 0 just when moveGrid says that it loses', (_, largest) => {
  // With only twos to come, the search leaves out no spawn.
  const loses = (grid, way, depth) => {
    const after = moveGrid(grid, way).grid
    return (
      depth > 1 &&
      emptyCells(after).every((_, offset) => {
        const next = addTile(after, offset, 2)
        return legal(next).every((reply) => loses(next, reply, depth - 1))
      })
    )
  }
  const crowded = gridsOf(
    FOUR,
    fc.integer({ min: 1, max: 11 }).map((rank) => 2 ** rank),
  )
  let losing = 0
  fc.assert(
    fc.property(crowded, (grid) => {
      grid[0][0] = largest
      const { moves, depth } = analyze(grid, { effort: 'fast', fourChance: 0 })
      for (const { direction, value } of moves) {
        expect(value === 0).toBe(loses(grid, direction, depth))
        if (!value) losing++
      }
    }),
  )
  expect(losing).toBeGreaterThan(10)
})

test('3x3 and 4x4 boards can be asked about in turn', () => {
  const grids = [
    board('128 64 8 / 2 4 0 / 0 2 0'),
    board('4 2 32768 8 / 2 4 0 0 / 0 0 2 0 / 0 0 0 0'),
  ]
  const answers = () => grids.map((grid) => analyze(grid, fast))
  const first = answers()
  expect(first.map(({ moves }) => moves.length)).toEqual(grids.map((grid) => legal(grid).length))
  expect(answers()).toEqual(first)
})

test('a lost board and an empty one have no move', () => {
  for (const grid of [
    board('2 4 / 4 2'),
    board('2 4 2 4 / 4 2 4 2 / 2 4 2 4 / 4 2 4 2'),
    blankGrid(4, 4),
    [[2]],
  ]) {
    expect(analyze(grid)).toEqual({ best: null, moves: [], depth: 0, nodes: 0 })
  }
})

test.each([16384, 32768, 2 ** 40])('two tiles of %d merge', (tile) => {
  const grid = board(`${tile} ${tile} 2 4 / 2 4 8 16 / 4 8 16 32 / 8 16 32 64`)
  expect(legal(grid)).toEqual(['left', 'right'])
  expect(analyze(grid).moves).toHaveLength(2)
  expect(analyze(grid).moves[0].value).toBeGreaterThan(0)
})

test('a merge that the search only foresees does not overflow', () => {
  // Were 65536 to wrap round to an empty cell, this board would look healthier than the smaller one.
  const health = (tile) =>
    analyze(board(`${tile} ${tile / 2} ${tile / 2} 0 / 2 4 0 0 / 0 0 0 0 / 0 0 0 0`)).moves[0].value
  expect(health(32768)).toBeLessThan(health(16384))
  expect(health(32768)).toBeGreaterThan(health(65536))
})

test('a mirrored or transposed board gets the matching move', () => {
  const grid = board('1024 512 256 0 / 8 16 64 128 / 4 2 0 0 / 2 0 0 0')
  const { best } = analyze(grid)
  expect(analyze(flipRows(grid)).best).toBe({ left: 'right', right: 'left' }[best] ?? best)
  expect(analyze(transpose(grid)).best).toBe(
    { left: 'up', up: 'left', right: 'down', down: 'right' }[best],
  )
})

test('fourChance decides which new tile to count on', () => {
  // Left frees a cell beside a 4, and right one beside a 2.
  const grid = board('2 64 64 4')
  const [twos, fours] = [0, 1].map((fourChance) => analyze(grid, { fourChance }))
  expect(twos.depth).toBeGreaterThan(1)
  expect([twos.best, fours.best]).toEqual(['right', 'left'])
  expect(valueOf(twos, 'left')).toBe(0)
})

test('more effort looks further, and normal is the default', () => {
  const grid = board('1024 512 256 128 / 8 16 32 64 / 4 2 0 0 / 2 0 0 0')
  const [quick, normal, deep] = ['fast', 'normal', 'deep'].map((effort) =>
    analyze(grid, { effort }),
  )
  expect(normal.depth).toBeGreaterThan(quick.depth)
  expect(deep.depth).toBeGreaterThan(normal.depth)
  expect(analyze(grid)).toEqual(normal)
})

test('the work of one call is bounded on every board', () => {
  fc.assert(
    fc.property(anyGrid, (grid) => {
      expect(analyze(grid).nodes * grid.flat().length).toBeLessThan(8_000_000)
    }),
    { numRuns: 30 },
  )
  expect(analyze(addTile(blankGrid(16, 16), 100, 2), { effort: 'deep' }).nodes).toBeLessThan(25_000)
})

test.each([
  [4, 2048],
  [5, 2048],
  [3, 128],
])('fast play on a board of size %i reaches %i', (size, target) => {
  let game = createGame({ size, target, seed: 'test' })
  while (!game.over && !game.won) game = move(game, analyze(toGrid(game), fast).best)
  expect(game.won).toBe(true)
})

test.each([
  [[[2, 0], [2]], undefined, 'ragged-grid', /Row 2 has 1 cell/],
  [[[2, 3]], undefined, 'invalid-cell', /Row 1, column 2/],
  [createGame(), undefined, 'invalid-grid', /array/],
  [[[2, 0]], { effort: 'hard' }, 'invalid-option', /effort must be .* but is "hard"/],
  [[[2, 0]], { effort: 'toString' }, 'invalid-option', /effort/],
  [[[2, 0]], { fourChance: 10 }, 'invalid-option', /fourChance must be .* but is 10/],
  [[[2, 0]], { fourChance: NaN }, 'invalid-option', /fourChance/],
  [[[2, 0]], { fourChance: '0.1' }, 'invalid-option', /fourChance/],
  [[[2, 0]], 'fast', 'invalid-option', /options must be an object/],
  [[[2, 0]], null, 'invalid-option', /options must be an object/],
])('bad input %# throws an error that names it', (grid, options, code, message) => {
  const call = () => analyze(grid, options)
  expect(call).toThrow(Game2048Error)
  expect(call).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }))
})
