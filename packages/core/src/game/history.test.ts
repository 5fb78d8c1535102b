import { createGame, getMoves, move, rewind, undo } from '@2048/core'
import { expect, test } from 'vitest'
import { deepFreeze, playOn } from '../../test/boards'

const start = createGame({ size: 6, seed: 'history' })
const states = [start]
while (states.length <= 600) states.push(playOn(states.at(-1), 1))
const last = states[600]

test('rewind and undo give each earlier game exactly', () => {
  expect(last.moveCount).toBe(600)
  for (const count of [0, 1, 100, 255, 256, 257, 511, 512, 513, 599]) {
    expect(rewind(last, count)).toStrictEqual(states[count])
    expect(undo(states[count + 1])).toStrictEqual(states[count])
  }
  expect(rewind(last, 600)).toBe(last)
  expect(undo(start)).toBe(start)
})

test.each([-1, 601, 1.5, NaN, '3'])('rewind to %j throws', (count) => {
  expect(() => rewind(last, count)).toThrow(/moveCount must be a whole number from 0 to 600/)
})

test('undo cannot reroll a spawn', () => {
  expect(move(undo(last), last.lastMove.direction)).toEqual(last)
})

test('a game is its options and its moves', () => {
  expect(getMoves(last)).toEqual(states.slice(1).map((game) => game.lastMove.direction))
  expect(getMoves(last).reduce(move, createGame(last.options))).toStrictEqual(last)
})

test.each([
  ['JSON', (game) => JSON.parse(JSON.stringify(game))],
  ['structuredClone', structuredClone],
  ['freezing', (game) => deepFreeze(structuredClone(game))],
])('a long game survives %s with its history', (_, copy) => {
  const game = playOn(createGame({ size: 8, seed: 3 }), 5000)
  expect(game.moveCount).toBe(5000)
  expect(copy(game)).toEqual(game)
  expect(playOn(rewind(copy(game), 4000), 1300)).toEqual(playOn(game, 300))
})
