import * as steps from '@2048/core/grid'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { anyDirection, anyGrid, board, deepFreeze } from '../../test/boards'

test.each([
  ['slideLeft', '0 2 0 2', '2 2 0 0'],
  ['mergeLeft', '0 2 2 0', '0 4 0 0'],
  ['mergeLeft', '2 2 2 0', '4 0 2 0'],
  ['mergeLeft', '2 2 2 2', '4 0 4 0'],
  ['mergeLeft', '2 0 2 0', '2 0 2 0'],
  ['combineLeft', '2 0 2 4 / 4 4 4 4', '4 4 0 0 / 8 8 0 0'],
  ['transpose', '2 4 8 / 0 0 16', '2 0 / 4 0 / 8 16'],
  ['flipRows', '2 4 8 / 0 0 16', '8 4 2 / 16 0 0'],
  ['rotateRight', '2 4 8 / 0 0 16', '0 2 / 0 4 / 16 8'],
  ['rotateLeft', '2 4 8 / 0 0 16', '8 16 / 4 0 / 2 0'],
])('%s turns %s into %s', (step, before, after) => {
  expect(steps[step](deepFreeze(board(before)))).toEqual(board(after))
})

test.each([
  ['8 8 16 0', 'left', '16 16 0 0', 16],
  ['2 2 2 2', 'right', '0 0 4 4', 8],
  ['2 2 2 0', 'right', '0 0 2 4', 4],
  ['2 0 / 2 4 / 2 0', 'up', '4 4 / 2 0 / 0 0', 4],
  ['2 0 / 2 4 / 2 0', 'down', '0 0 / 2 0 / 4 4', 4],
])('moveGrid takes %s %s to %s, +%d', (before, direction, after, gained) => {
  expect(steps.moveGrid(board(before), direction)).toEqual({ grid: board(after), gained })
})

test('blankGrid has rows of its own, and refuses a size that is not one', () => {
  const grid = steps.blankGrid(2, 3)
  grid[0][0] = 2
  expect(grid).toEqual(board('2 0 0 / 0 0 0'))
  expect(() => steps.blankGrid(2, 0)).toThrow(/columns/)
})

test('sameGrid compares shape and cells', () => {
  expect(steps.sameGrid(board('2 0 / 0 4'), board('2 0 / 0 4'))).toBe(true)
  for (const other of ['2 0 / 0 8', '2 0 0 4', '2 0', '2 0 0 / 0 4 0']) {
    expect(steps.sameGrid(board('2 0 / 0 4'), board(other))).toBe(false)
  }
})

describe('adding tiles', () => {
  const grid = deepFreeze(board('2 0 4 / 0 0 8'))

  test('empty cells are counted row by row', () => {
    expect(steps.emptyCells(grid)).toEqual([
      { row: 0, column: 1 },
      { row: 1, column: 0 },
      { row: 1, column: 1 },
    ])
    expect(steps.addTile(grid, 1, 16)).toEqual(board('2 0 4 / 16 0 8'))
  })

  test.each([-1, 3, 0.5, NaN])('offset %d throws', (offset) => {
    expect(() => steps.addTile(grid, offset, 2)).toThrow(/offset must be .* from 0 to 2/)
  })

  test('a full grid or a value that is no tile throws', () => {
    expect(() => steps.addTile(board('2 4'), 0, 2)).toThrow(/full/)
    expect(() => steps.addTile(grid, 0, 3)).toThrow(/power of two/)
  })

  test('addRandomTile draws the cell, then the value', () => {
    const draws = [0.99, 0.09, 0, 0.1]
    const random = () => draws.shift()
    expect(steps.addRandomTile(grid, random)).toEqual(board('2 0 4 / 0 4 8'))
    expect(steps.addRandomTile(grid, random)).toEqual(board('2 2 4 / 0 0 8'))
    const full = board('2 4')
    expect(steps.addRandomTile(full)).toBe(full)
  })
})

test.each([
  [null, { code: 'invalid-grid' }],
  [[], { code: 'invalid-grid' }],
  [[[2], 4], { code: 'invalid-grid', row: 2 }],
  [board('2 2 2 / 2 2'), { code: 'ragged-grid', message: 'Row 2 has 2 cells and row 1 has 3.' }],
  ...[3, 1, -2, 2.5, NaN, '2', null, undefined, 2 ** 41, 2 ** 32 + 2].map((cell) => [
    [[2, cell]],
    { code: 'invalid-cell', row: 1, column: 2 },
  ]),
])('validateGrid refuses %j', (value, error) => {
  expect(steps.validateGrid(value)).toMatchObject({ ok: false, error })
})

test('on any shape, turns undo each other and a move keeps the sum', () => {
  const sum = (grid) => grid.flat().reduce((a, b) => a + b)
  fc.assert(
    fc.property(anyGrid.map(deepFreeze), anyDirection, (grid, direction) => {
      expect(steps.validateGrid(grid)).toEqual({ ok: true, value: grid })
      expect(steps.rotateLeft(steps.rotateRight(grid))).toEqual(grid)
      expect(sum(steps.moveGrid(grid, direction).grid)).toBe(sum(grid))
    }),
  )
})
