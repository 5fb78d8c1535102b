import { createGame, endReason, levelOf, move, parseGrid, toGrid, valueOfLevel } from '@2048/core'
import { addTile, validateGrid } from '@2048/core/grid'
import { describe, expect, test } from 'vitest'
import { board } from '../../test/boards'
import { tileOf } from '../../test/plain-game'

const merge = 'fibonacci'

/** A game from a board in which `#` is a wall. */
function start(text, options = {}) {
  const cells = board(text)
  const walls = cells.flatMap((values, row) =>
    values.flatMap((value, column) => (Number.isNaN(value) ? { row, column } : [])),
  )
  const startGrid = cells.map((values) => values.map((value) => value || 0))
  return createGame({ seed: 1, startGrid, walls, ...options })
}

test.each([
  ['equal', '0 2 # 0 2', 'left', '2 0 0 2 0', 0],
  ['equal', '2 2 # 4 4 0', 'right', '0 4 0 0 0 8', 12],
  ['equal', '2 / 0 / # / 2 / # / 2', 'down', '0 / 2 / 0 / 2 / 0 / 2', 0],
  [merge, '1 1 1 0', 'left', '2 1 0 0', 2],
  [merge, '1 2 3 5', 'left', '3 8 0 0', 11],
  [merge, '2 3 5 0', 'left', '5 5 0 0', 5],
  [merge, '2 3 5 0', 'right', '0 0 2 8', 8],
  [merge, '0 2 2 5 1 3', 'left', '2 2 5 1 3 0', 0],
  [merge, '0 1 # 2 3', 'left', '1 0 0 5 0', 5],
])('under %s, %s moved %s is %s, +%i', (merge, before, direction, after, gained) => {
  const game = move(start(before, { merge }), direction)
  const tiles = game.tiles.filter(({ id }) => id !== game.lastMove.spawnedId)
  expect([toGrid({ ...game, tiles }), game.score]).toEqual([board(after), gained])
})

describe('walls', () => {
  test('have one spelling, and are copied', () => {
    const [first, second] = [
      { row: 0, column: 3 },
      { row: 1, column: 0 },
    ]
    const { options } = createGame({ walls: [second, { column: 3, row: -0, id: 7 }, second] })
    expect(JSON.stringify(options.walls)).toBe(JSON.stringify([first, second]))
    expect(options.walls[1]).not.toBe(second)
  })

  test('can leave a board stuck with empty cells', () => {
    expect(endReason(start('2 4 # 0'))).toBe('stuck')
    expect(endReason(start('2 # 2'))).toBe('stuck')
    expect(endReason(start('0 # 0'))).toBe(null)
  })
})

test('rules that are not in force leave no trace', () => {
  const game = createGame({ seed: 1, walls: [], merge: 'equal' })
  expect(game).toStrictEqual(createGame({ seed: 1 }))
})

test('Fibonacci deals 1s, or 2s by fourChance, and is won at 2584', () => {
  const dealt = (fourChance) => createGame({ merge, fourChance }).tiles.map(({ value }) => value)
  expect([...dealt(0), ...dealt(1)]).toEqual([1, 1, 2, 2])
  const game = start('987 1597 0', { merge })
  expect([game.options.target, game.won, move(game, 'left').won]).toEqual([2584, false, true])
})

describe('levels', () => {
  test.each([
    ['equal', 53],
    [merge, 77],
  ])('of %s count its tiles, as far as a number is exact', (merge, highest) => {
    for (let level = 0; level <= highest; level++) {
      const tile = level && tileOf(level, merge)
      expect([valueOfLevel(level, { merge }), levelOf(tile, { merge })]).toEqual([tile, level])
    }
    expect(() => valueOfLevel(highest + 1, { merge })).toThrow(`from 0 to ${highest}`)
  })

  test('are classic unless a rule is named', () => {
    expect([levelOf(8), levelOf(8, { merge }), valueOfLevel(11)]).toEqual([3, 5, 2048])
  })

  test("refuse another rule's tile", () => {
    expect(() => levelOf(3)).toThrow('A tile must be a power of two, but is 3.')
    expect(() => levelOf(4, { merge })).toThrow('A tile must be a Fibonacci number, but is 4.')
  })
})

test('board text and the grid steps refuse a Fibonacci tile', () => {
  const fault = { code: 'invalid-cell', row: 2, column: 1 }
  expect(parseGrid('2 8\n13 0').error).toMatchObject(fault)
  expect(validateGrid(board('2 8 / 13 0')).error).toMatchObject(fault)
  expect(() => addTile(board('0 2'), 0, 1)).toThrow(/power of two/)
})
