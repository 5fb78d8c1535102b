import { Game2048, useGame2048, useTiles } from '@2048/react'
import { createGame, legalMoves, rewind, toGrid } from '@2048/react/core'
import { act, renderHook } from '@testing-library/react'
import { expect, test } from 'vitest'
import { playOn } from '../../../core/test/boards'

function open(props) {
  const wrapper = ({ children }) => <Game2048 {...props}>{children}</Game2048>
  const { result } = renderHook(() => ({ tiles: useTiles(), api: useGame2048() }), { wrapper })
  return {
    now: () => result.current,
    /** Runs an action, and returns the tiles after it. */
    call(action, ...args) {
      act(() => result.current.api[action](...args))
      return result.current.tiles
    },
  }
}

const ROW = { startGrid: [[2, 0, 2, 8]], seed: 1, fourChance: 0 }
const outline = (tiles) => tiles.map(({ value, from, role }) => [value, from?.column, role])
const roles = (tiles) => tiles.map(({ role }) => role)

test('a move slides, merges over its parents, and spawns', () => {
  const tiles = open(ROW).call('move', 'left')
  expect(outline(tiles)).toEqual([
    [2, 0, 'parent'],
    [2, 2, 'parent'],
    [8, 3, undefined],
    [4, 2, 'merged'],
    [2, undefined, 'spawned'],
  ])
  const { id } = tiles[2]
  expect(tiles[2]).toEqual({
    id,
    value: 8,
    level: 3,
    row: 0,
    column: 1,
    from: { row: 0, column: 3 },
  })
})

test('an undo slides the parents out of the tile that they made, and removes the new tile', () => {
  const view = open(ROW)
  const { column } = view.call('move', 'left').at(-1)
  expect(outline(view.call('undo'))).toEqual([
    [2, 0, undefined],
    [2, 0, undefined],
    [8, 1, undefined],
    [2, column, 'removed'],
  ])
})

test('a swap and a removal have their roles, played and taken back', () => {
  const view = open({ startGrid: [[2, 4, 8, 0]], powerUps: { swap: 1, remove: 1 } })
  const [a, b] = [0, 2].map((column) => ({ row: 0, column }))
  expect(roles(view.call('apply', { type: 'swap', from: a, to: b }))).toEqual([
    'swapped',
    undefined,
    'swapped',
  ])
  expect(roles(view.call('undo'))).toEqual(['swapped', undefined, 'swapped'])
  expect(roles(view.call('apply', { type: 'remove', cell: a }))).toEqual([
    'removed',
    undefined,
    undefined,
  ])
  expect(roles(view.call('undo'))).toEqual(['spawned', undefined, undefined])
})

test('a new game grows in, and a jump through the history shows every tile at once', () => {
  const game = playOn(createGame({ seed: 1 }), 40)
  const view = open({ defaultGame: rewind(game, 10) })
  expect(roles(view.call('load', game))).toEqual(game.tiles.map(() => undefined))
  expect(roles(view.call('load', createGame({ seed: 2 })))).toEqual(['spawned', 'spawned'])
})

test('the array keeps its identity while the position does', () => {
  const view = open(ROW)
  const tiles = view.call('move', 'left')
  expect(view.call('load', structuredClone(view.now().api.game))).toBe(tiles)
  expect(view.call('end')).toBe(tiles)
})

test.each([
  ['the classic rule', {}],
  ['Fibonacci and walls', { merge: 'fibonacci', walls: [{ row: 1, column: 1 }] }],
])('with %s, the tiles spell the game, and come from where one stood', (_, options) => {
  const view = open({ seed: 3, ...options })
  for (let turn = 0; turn < 60; turn++) {
    const before = view.now().api.game
    const moves = legalMoves(before)
    const tiles = turn % 4 === 3 ? view.call('undo') : view.call('move', moves[turn % moves.length])
    const staying = tiles.filter(({ role }) => role !== 'parent' && role !== 'removed')
    const ids = tiles.map(({ id }) => id)

    expect(staying).toMatchObject(view.now().api.game.tiles.toSorted((a, b) => a.id - b.id))
    expect(ids).toEqual([...new Set(ids)].sort((a, b) => a - b))
    for (const { from } of tiles.filter(({ role }) => role !== 'spawned')) {
      expect(toGrid(before)[from.row][from.column]).toBeGreaterThan(0)
    }
  }
})
