import {
  applyAction,
  createGame,
  endGame,
  endReason,
  Game2048Error,
  getActions,
  legalMoves,
  move,
  powerUpsLeft,
  rewind,
  serialize,
  toGrid,
  undo,
} from '@2048/core'
import { describe, expect, test } from 'vitest'
import { board, playOn } from '../../test/boards'

const start = (text, more = {}) =>
  createGame({ seed: 1, startGrid: board(text), powerUps: { swap: 1, remove: 1 }, ...more })
const cell = (row, column) => ({ row, column })
const swap = (from, to) => ({ type: 'swap', from, to })
const remove = (row, column) => ({ type: 'remove', cell: cell(row, column) })

test('swapped tiles keep their ids, and stay in row order', () => {
  const game = applyAction(start('2 0 / 4 8'), swap(cell(1, 1), cell(0, 0)))
  expect(game.tiles).toStrictEqual([
    { id: 3, value: 8, row: 0, column: 0 },
    { id: 2, value: 4, row: 1, column: 0 },
    { id: 1, value: 2, row: 1, column: 1 },
  ])
  expect(getActions(game)).toEqual([swap(cell(0, 0), cell(1, 1))])
})

test('after a power-up nothing is left of the last slide', () => {
  const slid = move(start('2 2 0 / 8 0 0'), 'left')
  expect(slid.tiles[0].mergedFrom).toBeDefined()
  const game = applyAction(slid, remove(1, 0))
  expect(game).toMatchObject({ lastMove: null, moveCount: 2, score: 4 })
  expect(game.tiles.filter((tile) => 'mergedFrom' in tile)).toEqual([])
})

test('a win stays when its tile is removed', () => {
  expect(applyAction(start('2048 2'), remove(0, 0)).won).toBe(true)
})

test('each merge earns a charge, up to max, and a spawned tile earns none', () => {
  const rule = (max) => ({ start: 0, earnedBy: 4, max })
  const options = { powerUps: { swap: rule(2), remove: rule(9) }, fourChance: 1 }
  const game = move(start('2 2 2 2 / 2 2 4 4', options), 'left')
  expect(powerUpsLeft(game)).toEqual({ swap: 2, remove: 3 })
})

describe('endings', () => {
  test('a power-up frees a stuck board, or leaves it stuck', () => {
    const stuck = start('2 4 / 8 2')
    expect(endReason(stuck)).toBe('stuck')
    expect(endReason(applyAction(stuck, remove(0, 0)))).toBeNull()
    expect(endReason(applyAction(stuck, swap(cell(0, 0), cell(0, 1))))).toBeNull()
    expect(endReason(applyAction(stuck, swap(cell(1, 0), cell(0, 1))))).toBe('stuck')
  })

  test.each([
    ['ended', endGame(start('2 4 / 8 2'))],
    ['move-limit', applyAction(start('2 4 / 8 2', { moveLimit: 1 }), swap(cell(1, 0), cell(0, 1)))],
  ])('%s is named before stuck, and no power-up reopens it', (reason, game) => {
    expect(endReason(game)).toBe(reason)
    expect(applyAction(game, remove(0, 0))).toBe(game)
  })

  test('an ending is no turn', () => {
    const before = playOn(createGame({ seed: 1 }), 3)
    const game = endGame(before)
    expect(game).toMatchObject({ over: true, lastMove: null, moveCount: 3 })
    expect([legalMoves(game), getActions(game)]).toEqual([[], getActions(before)])
    expect(rewind(game, 3)).toBe(game)
    expect(undo(game)).toStrictEqual(before)
  })
})

test.each([
  [null, 'invalid-option', /action must be an object/],
  ['left', 'invalid-option', /action must be an object/],
  [{ type: 'delete' }, 'invalid-option', /type must be "move", "swap" or "remove"/],
  [{ type: 'move', direction: 'north' }, 'invalid-direction', /"north"/],
  [{ type: 'swap', from: cell(0, 0) }, 'invalid-option', /to must be \{ row, column \}/],
  [swap(cell(2, 0), cell(0, 0)), 'out-of-range', /from.row must be a whole number from 0 to 1/],
  [remove(0, 3), 'out-of-range', /cell.column must be a whole number from 0 to 2/],
  [remove(-1, 0), 'out-of-range', /cell.row/],
  [remove(0.5, 0), 'out-of-range', /cell.row/],
  [remove('0', 0), 'out-of-range', /cell.row/],
])('%j throws, even in a game that is over', (action, code, message) => {
  for (const game of [start('2 4 0 / 0 0 0'), endGame(start('2 4 0 / 0 0 0'))]) {
    const act = () => applyAction(game, action)
    expect(act).toThrow(Game2048Error)
    expect(act).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }))
  }
})

describe('options', () => {
  test.each([
    [{ powerUps: {} }],
    [{ powerUps: { swap: 0, remove: undefined }, moveLimit: undefined }],
    [{ powerUps: { swap: { start: 0, earnedBy: 4, max: 0 } } }],
  ])('%j is the classic game', (options) => {
    const game = createGame({ seed: 1, ...options })
    expect(game).toStrictEqual(createGame({ seed: 1 }))
    expect(serialize(game)).toMatch(/^1z/)
    expect(powerUpsLeft(game)).toEqual({ swap: 0, remove: 0 })
  })

  test('rules are copied, in one spelling', () => {
    const rule = { max: 2, earnedBy: 8, start: -0 }
    const { options } = createGame({ powerUps: { remove: rule, swap: 1 } })
    rule.max = 9
    expect(JSON.stringify(options.powerUps)).toBe(
      '{"swap":1,"remove":{"start":0,"earnedBy":8,"max":2}}',
    )
  })

  test('rules do not change what a seed deals', () => {
    const dealt = (more) => toGrid(playOn(createGame({ seed: 1, ...more }), 50))
    expect(dealt({ moveLimit: 50, powerUps: { swap: 1 } })).toEqual(dealt({}))
  })
})
