import { createGame, deserialize, endGame, serialize } from '@2048/core'
import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { playOn } from '../../test/boards'
import {
  anyOtherRules,
  anyShortGameOptions,
  anySmallSize,
  anyTurn,
  outcome,
  playTurn,
} from '../../test/turns'
import { DIGITS, seal, verify } from '../../test/verifier'
import version1 from '../../test/version-1-codes.json'
import { games, refused } from '../../test/version-2-codes.json'

const errorOf = (...args) => deserialize(...args).error?.code
const { code, options: rules } = games[0]

// A released code opens for ever: never regenerate these.
test.each(games)('version-2 code of $options', ({ code, options, ...result }) => {
  const game = deserialize(code, { expect: options }).value
  expect(outcome(game)).toEqual(result)
  expect(serialize(game)).toBe(code)
  expect(verify(code)).toEqual(result)
})

test.each(refused)('$fault is $error', ({ code, error }) => {
  expect([errorOf(code), verify(code)]).toEqual([error, error])
})

test.each(version1)(
  'the verifier reads version 1: $options',
  ({ code, moveCount, score, grid }) => {
    expect(verify(code)).toMatchObject({ moveCount, score, grid })
  },
)

test("the page's example is the first vector", () => {
  const page = readFileSync(
    new URL('../../../../docs/reference/game-code-format.md', import.meta.url),
    'utf8',
  )
  expect(page).toContain(code)
  expect(page).toContain(games[0].grid)
})

test.each([
  ['a swap with no charge', 'spends a swap charge that it does not have (move 2)'],
  [
    'a removal before its charge is earned',
    'spends a remove charge that it does not have (move 4)',
  ],
  ['a turn past the limit', 'plays past its move limit (3)'],
  ['a slide past the limit', 'plays past its move limit (2)'],
  ['a swap of equal tiles', 'has an illegal swap (number 1)'],
])('the message for %s names the cause', (name, cause) => {
  const { code } = refused.find(({ fault }) => fault === name)
  expect(deserialize(code).error.message).toBe(`This game code ${cause}.`)
})

test('every cut is reported as a cut', () => {
  for (let length = 1; length < code.length; length++) {
    expect(errorOf(code.slice(0, length))).toBe('truncated-code')
  }
})

test('every changed character is refused, and as an alteration once past the length', () => {
  for (let index = 0; index < code.length; index++) {
    for (const other of `${DIGITS}z-é`.replace(code[index], '')) {
      const error = errorOf(code.slice(0, index) + other + code.slice(index + 1))
      if (index < '2z30z'.length) expect(error).toBeDefined()
      else expect(error).toBe('altered-code')
    }
  }
})

test.each([
  [2, anyShortGameOptions, []],
  [3, anyOtherRules(anySmallSize), ['newer-version']],
])(
  'the reader and the verifier agree on any edit of version %i under a sound checksum',
  (version, anyOptions, more) => {
    const anyEdit = fc.tuple(
      fc.nat(99),
      fc.nat(2),
      fc.string({ unit: fc.constantFrom(...'000112zz', ...DIGITS), maxLength: 2 }),
    )
    const seen = new Set()
    fc.assert(
      fc.property(
        anyOptions,
        fc.array(anyTurn, { maxLength: 30 }),
        fc.array(anyEdit, { minLength: 20, maxLength: 20 }),
        (options, turns, edits) => {
          const game = endGame(turns.reduce(playTurn, createGame(options)))
          const body = serialize(game).replace(/^\dz\d+z|.{6}$/g, '')
          for (const [place, lost, put] of edits) {
            const at = place % body.length
            const forged = seal(body.slice(0, at) + put + body.slice(at + lost), version)
            const { ok, value, error } = deserialize(forged)
            expect(ok ? outcome(value) : error.code).toEqual(verify(forged))
            if (ok) expect(serialize(value)).toBe(forged)
            seen.add(error?.code ?? 'opened')
          }
        },
      ),
      { numRuns: 200 },
    )
    expect([...seen].sort()).toEqual(['altered-code', 'illegal-move', ...more, 'opened'])
  },
)

test('maxMoves counts power-ups', () => {
  expect(errorOf(code, { maxMoves: 4 })).toBeUndefined()
  expect(deserialize(code, { maxMoves: 3 }).error).toEqual({
    code: 'too-many-moves',
    message: 'This game code has 4 moves, and the limit is 3.',
  })
})

describe('expect', () => {
  test.each([
    ['moveLimit', { ...rules, moveLimit: undefined }],
    ['moveLimit', { ...rules, moveLimit: 49 }],
    ['powerUps', { ...rules, powerUps: undefined }],
    ['powerUps', { ...rules, powerUps: { ...rules.powerUps, swap: 1 } }],
  ])('refuses another %s', (name, dealt) => {
    expect(deserialize(code, { expect: dealt }).error).toEqual({
      code: 'unexpected-start',
      message: `This game code began with an unexpected ${name}.`,
    })
  })

  test('refuses a game that dropped its limit, and admits an ended one', () => {
    const classic = playOn(createGame({ seed: 1 }), 60)
    expect(errorOf(serialize(classic), { expect: { moveLimit: 50 } })).toBe('unexpected-start')
    expect(errorOf(serialize(endGame(classic)), { expect: { seed: 1 } })).toBeUndefined()
  })
})

test('1,000 moves with ten power-ups take under 480 characters', () => {
  // A pattern of moves lasts that long only on a larger board, which makes the code longer.
  const rule = { start: 10, earnedBy: 256, max: 10 }
  const seed = '123e4567-e89b-12d3-a456-426614174000'
  let game = createGame({ seed, size: 8, powerUps: { swap: rule, remove: rule } })
  for (let spent = 0; spent < 10; spent++) {
    game = playOn(game, 99)
    const at = game.tiles[0].row * 8 + game.tiles[0].column
    game = playTurn(game, [at, at])
  }
  expect(game.moveCount).toBe(1000)
  expect(serialize(game).length).toBeLessThan(480)
})
