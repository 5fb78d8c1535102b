import { decodeText, parseGrid, parseOriginalSave } from '@2048/core'
import { validateGrid } from '@2048/core/grid'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { board } from '../../test/boards'

const grid = board('0 2 / 4 1024')
const littleEndian = (text) => Buffer.from(text, 'utf16le')
const bigEndian = (text) => littleEndian(text).swap16()
const encodings = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-16LE': littleEndian,
  'UTF-16BE': bigEndian,
}

describe.each([
  ['UTF-8', ''],
  ['UTF-8', '\ufeff'],
  ['UTF-16LE', '\ufeff'],
  ['UTF-16BE', '\ufeff'],
])('%s with the mark %j', (name, mark) => {
  test.each(['0 2\r\n4 1024\r\n', 'Größe 🎲\n0\u00a02\n4\u30001024', '│ │2│\n│4│1024│'])(
    'the bytes of %j open',
    (text) => expect(parseGrid(new Uint8Array(encodings[name](mark + text))).value).toEqual(grid),
  )
})

test.each([
  ['has no mark', littleEndian('0 2\n4 1024')],
  ['was read as UTF-8', littleEndian('\ufeff0 2\n4 1024').toString()],
])('UTF-16 that %s is refused with the way out', (_, input) => {
  expect(parseGrid(input).error.message).toMatch(/in UTF-8/)
})

test('Windows-1252 opens, with its no-break spaces and dashes', () => {
  const bytes = Buffer.from('Gr\xf6\xdfe\r\n\x96\xa02\r\n4\xa01024', 'latin1')
  expect(parseGrid(bytes).value).toEqual(grid)
})

test('UTF-16 that was cut inside its last digit is refused, not read short', () => {
  expect(parseGrid(littleEndian('\ufeff0 2\n4 256').subarray(0, -1)).ok).toBe(false)
})

test('decodeText gives the text alone', () => {
  for (const encode of Object.values(encodings)) {
    expect(decodeText(encode('\ufeffGröße 🎲'))).toBe('Größe 🎲')
  }
  expect(decodeText(Buffer.from('\x80 caf\xe9', 'latin1'))).toBe('€ café')
})

test('a stray zero byte does not join two digits', () => {
  expect(parseGrid('2 1\x006\n4 8').error.code).toBe('invalid-text')
})

test('64 kB is the most that opens', () => {
  expect(parseGrid('0 2\n4 1024'.padEnd(65_536)).value).toEqual(grid)
})

describe.each([
  ['parseGrid', parseGrid],
  ['parseOriginalSave', parseOriginalSave],
])('%s', (_, parse) => {
  test('refuses more than 64 kB', () => {
    expect(parse(' '.repeat(65_537)).error.code).toBe('too-large')
    expect(parse(new Uint8Array(65_537)).error.code).toBe('too-large')
  })

  test.each([[null], [undefined], [2], [[[2]]], [{}], [Symbol()]])('refuses %o', (value) => {
    expect(parse(value).error.code).toBe('invalid-text')
  })

  test('says what to do with a workbook', () => {
    expect(parse(Buffer.from('PK\x03\x04\x14\0\x06\0\x08\0')).error.message).toMatch(/as CSV/)
  })

  test('gives a result for any text or bytes', () => {
    const piece = fc.constantFrom(
      ...'0 2 4 1 1,024 x ID V1 V2 Level null - -- + | [ ] { } ( ) / , ; " # = :'.split(' '),
      ...[' ', '\t', '\n', '\n', '\0', '\ufffd'],
    )
    const anyInput = fc.oneof(
      { weight: 8, arbitrary: fc.string({ unit: piece, maxLength: 14 }) },
      fc.string({ unit: 'binary' }),
      fc.uint8Array(),
      fc.json(),
    )
    fc.assert(
      fc.property(anyInput, (input) => {
        const result = parse(input)
        if (result.ok) expect(validateGrid(result.value).ok).toBe(true)
        else expect(result.error.message).toMatch(/^[A-Z].*\.$/)
      }),
      { numRuns: 2000 },
    )
  })

  test.each([
    ' ',
    '\t',
    '\n',
    '2\n',
    ',',
    '[',
    '[2]',
    '"',
    '-',
    '|\n-+\n',
    '/',
    '2',
    'a ',
    '#',
    '_',
    '|_2',
    '2_',
  ])('gives a result for 64 kB of %j', (unit) =>
    expect(parse(`${''.padEnd(65_535, unit)}!`).ok).toBe(false),
  )
})
