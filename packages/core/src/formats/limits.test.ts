import { applyAction, createGame, deserialize, move, parseLink, serialize } from '@2048/core'
import { describe, expect, test } from 'vitest'
import { playOn } from '../../test/boards'
import { seal } from '../../test/verifier'

describe.each([deserialize, parseLink])('%o', (open) => {
  test('the longest options open with no moves allowed', () => {
    const rule = { start: 1000, earnedBy: 2 ** 40, max: 1000 }
    const game = createGame({
      seed: 'é'.repeat(100_000),
      startGrid: Array(16).fill(Array(16).fill(2)),
      moveLimit: 1e6,
      powerUps: { swap: rule, remove: rule },
    })
    expect(open(serialize(game), { maxMoves: 0 }).value).toEqual(game)
  })

  test.each([
    ['version 1', seal(`${'a'.repeat(100_001)}z0`)],
    ['version 2', seal(`zzzz1z${'y00j'.repeat(100_001)}z0`, 2)],
    ['version 3', seal(`W00zzzzzzz${'a'.repeat(100_001)}z0`, 3)],
  ])('a longer seed in %s is too large', (_, code) => {
    expect(open(code, { maxMoves: Infinity }).error).toEqual({
      code: 'too-large',
      message: 'This game code has a seed of more than 100000 characters.',
    })
  })

  test('the input may have 500,000 characters, and five for each move', () => {
    const game = createGame({ seed: 1 })
    expect(open(serialize(game).padEnd(500_050), { maxMoves: 10 }).value).toEqual(game)
    expect(open(serialize(game).padEnd(500_051), { maxMoves: 10 }).error).toEqual({
      code: 'too-large',
      message: 'This game code has 500051 characters, and the limit is 500050.',
    })
  })

  test.each([0, 1e6])('a 4 MB game is too many moves for a limit of %i', (maxMoves) => {
    const body = `az11400000z${'0000000'.repeat(570_000)}`
    expect(open(seal(body), { maxMoves }).error.code).toBe('too-many-moves')
    expect(open(seal(`zzzz1z${body}`, 2), { maxMoves }).error.code).toBe('too-many-moves')
    expect(open(seal(`W00zzzzzzz${body}`, 3), { maxMoves }).error.code).toBe('too-many-moves')
  })
})

test('a game that spends every charge that it can earn stays under five characters a turn', () => {
  const rule = { start: 0, earnedBy: 4, max: 1000 }
  const powerUps = { swap: rule, remove: rule }
  let game = createGame({ seed: 1, size: 16, fourChance: 0, powerUps })
  while (game.moveCount < 3000) {
    const [from, to] = game.tiles.toSorted((a, b) => b.value - a.value)
    game = applyAction(game, { type: 'swap', from, to: to ?? from })
    if (from.value > 4) game = applyAction(game, { type: 'remove', cell: from })
    game = playOn(game, 1)
  }
  expect(serialize(game).length).toBeLessThan(5 * game.moveCount)
})

test('a score above 2^53 rounds to the nearest float, and its code opens', () => {
  const game = move(createGame({ startGrid: [[2, 2]], startScore: 2 ** 53 - 1 }), 'left')
  expect(game.score).toBe(2 ** 53 + 4)
  expect(deserialize(serialize(game)).value).toEqual(game)
})

test('createGame refuses a seed of ten million characters', () => {
  expect(() => createGame({ seed: 'x'.repeat(1e7) })).toThrow(
    "seed's length must be at most 100000, but is 10000000.",
  )
})
