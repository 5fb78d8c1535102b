import { createGame, move, rewind } from '@2048/core'
import { expect, test } from 'vitest'
import { playOn } from '../../../core/test/boards'
import { planMotion } from './plan'

const start = createGame({ startGrid: [[2, 0, 2, 8]], seed: 1, fourChance: 0 })
const moved = move(start, 'left')
const outline = (before, after) =>
  planMotion(before, after).map(({ tile, from, role }) => [tile.value, from?.column, role])

test('a move slides, merges over its parents, and spawns', () => {
  expect(outline(start, moved)).toEqual([
    [2, 0, 'parent'],
    [2, 2, 'parent'],
    [8, 3, undefined],
    [4, 2, 'merged'],
    [2, undefined, 'spawned'],
  ])
})

test('an undo slides the parents out of the tile that they made', () => {
  expect(outline(moved, start)).toEqual([
    [2, 0, undefined],
    [2, 0, undefined],
    [8, 1, undefined],
  ])
})

test('a new game grows in, but the same deal again stands still', () => {
  const roles = (before, after) => planMotion(before, after).map(({ role }) => role)
  expect(roles(moved, createGame({ seed: 2 }))).toEqual(['spawned', 'spawned'])
  expect(roles(createGame({ seed: 2 }), createGame({ seed: 2 }))).toEqual([undefined, undefined])
})

test('a jump through the history shows every tile at once', () => {
  const game = playOn(createGame({ seed: 1 }), 40)
  const sprites = planMotion(rewind(game, 10), game)
  expect(sprites.map(({ role }) => role)).toEqual(game.tiles.map(() => undefined))
})
