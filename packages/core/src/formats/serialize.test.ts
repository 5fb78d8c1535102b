import { createGame, deserialize, move, serialize, toGrid, undo } from '@2048/core'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { anyGrid, anySize, board, playOn } from '../../test/boards'
import fixtures from '../../test/version-1-codes.json'

const anyCodeUnit = fc.integer({ min: 0, max: 0xffff }).map((unit) => String.fromCharCode(unit))
const rules = {
  seed: fc.oneof(fc.string(), fc.string({ unit: anyCodeUnit }), fc.integer()),
  target: fc.integer({ min: 2, max: 40 }).map((power) => 2 ** power),
  fourChance: fc.double({ min: 0, max: 1, noNaN: true }),
  startScore: fc.maxSafeNat(),
}
const anyOptions = fc.oneof(
  fc.record({ ...rules, size: anySize, startTiles: fc.nat(2) }, { requiredKeys: ['seed'] }),
  fc.record({ ...rules, startGrid: anyGrid }, { requiredKeys: ['seed'] }),
)

// A released code opens for ever: never regenerate these.
test.each(fixtures)('version-1 code of $options', ({ code, options, moveCount, score, grid }) => {
  const game = deserialize(code).value
  expect([game.moveCount, game.score, toGrid(game)]).toEqual([moveCount, score, board(grid)])
  expect(game.options).toEqual(createGame(options).options)
  expect(serialize(game)).toBe(code)
})

test('any game comes back exactly, from letters and digits alone', () => {
  fc.assert(
    fc.property(anyOptions, fc.nat(300), (options, count) => {
      const start = createGame(options)
      const game = start.tiles.length ? playOn(start, count) : start
      const code = serialize(game)
      expect(code).toMatch(/^1[\dA-Za-z]+$/)
      expect(deserialize(code, { expect: options })).toStrictEqual({ ok: true, value: game })
    }),
  )
})

test('a 16x16 start with every tile value comes back', () => {
  const startGrid = Array.from({ length: 16 }, (_, row) =>
    Array.from({ length: 16 }, (_, column) => 2 ** (1 + ((row * 16 + column) % 40))),
  )
  const game = createGame({ startGrid })
  expect(deserialize(serialize(game)).value).toStrictEqual(game)
})

test('one game has one code, however it was spelled or reached', () => {
  const game = playOn(createGame({ seed: 7 }), 30)
  const spelled = createGame({ seed: '7', size: { rows: 4, columns: 4 }, target: 2048 })
  expect(serialize(playOn(spelled, 30))).toBe(serialize(game))
  expect(serialize(undo(playOn(game, 1)))).toBe(serialize(game))
  expect(serialize(structuredClone(game))).toBe(serialize(game))
})

test('a move up, whose digit is 0, is told from padding', () => {
  const start = createGame({ seed: 1 })
  expect(serialize(move(start, 'up'))).not.toBe(serialize(start))
})

test.each([undefined, '123e4567-e89b-12d3-a456-426614174000'])(
  '1,000 moves take at most 430 characters with the seed %s',
  (seed) => {
    // A pattern of moves lasts that long only on a larger board, which makes the code longer.
    const game = playOn(createGame({ seed, size: 8 }), 1000)
    expect(game.moveCount).toBe(1000)
    expect(serialize(game).length).toBeLessThanOrEqual(430)
  },
)
