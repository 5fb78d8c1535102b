import { createGame, deserialize, move, serialize } from '@2048/core'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { board, playOn } from '../../test/boards'
import { DIGITS, seal } from '../../test/verifier'

const game = playOn(createGame({ seed: 'dealt' }), 50)
const code = serialize(game)
const errorOf = (...args) => deserialize(...args).error?.code

test('white space around and inside a code is ignored', () => {
  const wrapped = `\ufeff ${code.slice(0, 20)}\r\n${code.slice(20)}\u00a0\n`
  expect(deserialize(wrapped).value).toEqual(game)
})

test('every cut is reported as a cut', () => {
  for (let length = 1; length < code.length; length++) {
    expect(errorOf(code.slice(0, length))).toBe('truncated-code')
  }
})

test('every changed character is refused, and as an alteration once past the length', () => {
  const bodyStart = code.indexOf('dealt')
  for (let index = 0; index < code.length; index++) {
    for (const other of `${DIGITS}z-é`.replace(code[index], '')) {
      const error = errorOf(code.slice(0, index) + other + code.slice(index + 1))
      if (index < bodyStart) expect(error).toBeDefined()
      else expect(error).toBe('altered-code')
    }
  }
})

test.each([
  ['a larger length', code.replace(/z\d+z/, 'z99z'), 'altered-code', /altered/],
  ['an addition', `${code}A`, 'altered-code', /altered/],
  ['a change of case', code.replace('dealt', 'DEALT'), 'altered-code', /altered/],
  ['version 4', `4${code.slice(1)}`, 'newer-version', /newer version \(4\)/],
  ['version 10', '10zAnything-at.all', 'newer-version', /newer version \(10\)/],
  ['a word', 'hello', 'invalid-code', /not a game code/],
  ['a board', '2 0 / 0 4', 'invalid-code', /not a game code/],
  ['nothing', '', 'invalid-code', /not a game code/],
])('%s is refused', (_, text, code, message) => {
  expect(deserialize(text).error).toEqual({ code, message: expect.stringMatching(message) })
})

test.each([[null], [undefined], [1], [{}], [[code]], [Symbol()]])('%o is not a code', (value) => {
  expect(errorOf(value)).toBe('invalid-code')
})

describe('with a sound checksum', () => {
  test('the plain spelling opens', () => {
    expect(deserialize(seal('az0')).value).toEqual(createGame({ seed: 'a' }))
  })

  test('a move that changes nothing is named', () => {
    // The board is `0 2` and the move is up.
    expect(deserialize(seal('az1z0000000z1z2zzz0zz01')).error).toEqual({
      code: 'illegal-move',
      message: 'This game code has an illegal move (number 1).',
    })
  })

  test.each([
    ['a default written out', 'az0zz4'],
    ['a trailing empty field', 'az0z'],
    ['a needless escape', 'y01az0'],
    ['a padded count', 'az00'],
    ['padding that is not zero', 'az1z0000001'],
    ['more moves than it holds', 'az999999999999z0000000'],
    ['a group above 40 bits', 'az20zyyyyyyy'],
    ['a side of 17', 'az0zz17'],
    ['a huge side', 'az0zz1e9z1e9zzz0zz11'],
    ['a grid of another size', 'az0zzzzzz0zz11'],
    ['an extra field', 'az0zzzzzzzzz1'],
  ])('%s is refused', (_, body) => {
    expect(errorOf(seal(body), { maxMoves: Infinity })).toBe('altered-code')
  })

  test('any body is refused, or is the one code of its game', () => {
    const field = fc.oneof(
      fc.constantFrom('', '', '0', '1', '2', '20', '0000000', '0y00k5', 'NaN', '-1', '1111'),
      fc.string({ unit: fc.constantFrom(...DIGITS), maxLength: 8 }),
    )
    fc.assert(
      fc.property(fc.array(field, { maxLength: 11 }), (fields) => {
        const forged = seal(fields.join('z'))
        const result = deserialize(forged)
        if (result.ok) expect(serialize(result.value)).toBe(forged)
      }),
      { numRuns: 3000 },
    )
  })
})

test('any text gets a result', () => {
  const anyText = fc.string({ unit: 'binary' })
  fc.assert(
    fc.property(fc.nat(code.length - 1), anyText, (length, tail) => {
      expect(deserialize(code.slice(0, length) + tail).ok).toBe(false)
    }),
    { numRuns: 1000 },
  )
})

describe('maxMoves', () => {
  test('is the longest game that opens', () => {
    expect(deserialize(code, { maxMoves: 50 }).ok).toBe(true)
    expect(deserialize(code, { maxMoves: 49 }).error).toEqual({
      code: 'too-many-moves',
      message: 'This game code has 50 moves, and the limit is 49.',
    })
  })

  test('is a million unless lifted, and is checked before any move is played', () => {
    const allUp = seal(`az1000020z${'0000000'.repeat(50_001)}`)
    expect(errorOf(allUp)).toBe('too-many-moves')
    expect(errorOf(allUp, { maxMoves: Infinity })).toBe('illegal-move')
  })
})

describe('expect', () => {
  test.each([{}, { seed: 'dealt' }, { seed: 'dealt', size: 4 }, game.options])(
    '%j admits the game that was dealt',
    (dealt) => expect(deserialize(code, { expect: dealt }).value).toEqual(game),
  )

  test.each([
    ['seed', { seed: 'lucky' }],
    ['seed', { seed: '' }],
    ['size', { size: 5 }],
    ['size', { size: { rows: 4, columns: 5 } }],
    ['target', { target: 4 }],
    ['fourChance', { fourChance: 1 }],
    ['startTiles', { startTiles: 3 }],
    ['startScore', { startScore: 1e6 }],
    ['startGrid', { startGrid: board('1024 1024 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0') }],
  ])('a forged %s is refused and named', (name, forgery) => {
    const forged = serialize(move(createGame({ seed: 'dealt', ...forgery }), 'left'))
    expect(deserialize(forged).ok).toBe(true)
    expect(deserialize(forged, { expect: { seed: 'dealt' } }).error).toEqual({
      code: 'unexpected-start',
      message: `This game code began with an unexpected ${name}.`,
    })
  })

  test('refuses before any turn is decoded', () => {
    const misspelled = seal('az1z0000001')
    expect(errorOf(misspelled, { expect: { seed: 'a' } })).toBe('altered-code')
    expect(errorOf(misspelled, { expect: { seed: 'b' } })).toBe('unexpected-start')
  })

  test('a puzzle admits only its own grid', () => {
    const puzzle = { expect: { startGrid: board('2 0 / 0 4') } }
    expect(errorOf(serialize(createGame(puzzle.expect)), puzzle)).toBeUndefined()
    for (const other of [{ startGrid: board('2 0 / 0 8') }, { size: 2, startTiles: 0 }]) {
      expect(errorOf(serialize(createGame(other)), puzzle)).toBe('unexpected-start')
    }
  })
})

test.each([
  { maxMoves: NaN },
  { maxMoves: -1 },
  { maxMoves: '100' },
  { maxMoves: null },
  { expect: null },
  { expect: 'dealt' },
  { expect: [] },
  { expect: Promise.resolve({ seed: 'other' }) },
  { expect: { seed: null } },
  { expect: { sead: 'other' } },
  { expect: { size: 99 } },
  { expected: { seed: 'other' } },
  { seed: 'other' },
  null,
  100,
])("the caller's slip %o lets no code through", (options) => {
  expect(errorOf(code, options)).toBe('invalid-option')
})
