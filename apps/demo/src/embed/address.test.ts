import fc from 'fast-check'
import { expect, test } from 'vitest'
import { hashOf, readHash } from './address'
import { CHOICES, DEFAULTS, withRule } from './settings'

test('the defaults leave the address bare', () => {
  expect(hashOf(DEFAULTS)).toBe('')
})

test('any settings come back from their address', () => {
  const menus = Object.entries(CHOICES).map(([name, all]) => [name, fc.constantFrom(...all)])
  const text = fc.string({ unit: fc.constantFrom(...'a &=#%+?"<é😀'), maxLength: 30 })
  const some = fc.record({
    ...Object.fromEntries(menus),
    walls: fc.subarray([
      { row: 0, column: 1 },
      { row: 1, column: 0 },
    ]),
    tiles: fc.constantFrom('numbers', 'fruit', 'made-a1'),
    seed: text,
    newGame: text,
    allowUndo: fc.boolean(),
    save: fc.boolean(),
    radius: fc.nat(32),
    colours: fc.constantFrom({}, { accent: '#ffee00', 'tile-2': '#202060' }),
  })
  fc.assert(
    fc.property(some, (changes) => {
      const settings = withRule({ ...DEFAULTS, ...changes, merge: 'equal' }, changes.merge)
      const { hash } = new URL(`https://example.com/#${hashOf(settings)}`)
      expect(readHash(hash.slice(1))).toEqual({ settings, refused: [] })
    }),
  )
})

test('a value that the form does not offer is named, and the rest is kept', () => {
  const hash =
    'rows=99&columns=5&accent=red;}&radius=-1&save=yes&colours=1&seed=a%0Ab&utm=x&toString=1'
  expect(readHash(hash)).toEqual({
    settings: { ...DEFAULTS, columns: 5 },
    refused: ['rows', 'accent', 'radius', 'save', 'colours', 'seed'],
  })
})

test.each([
  ['merge=fibonacci', { merge: 'fibonacci', target: 2584 }, []],
  ['target=2048&merge=fibonacci', { merge: 'fibonacci', target: 2584 }, ['target']],
  ['target=2584', {}, ['target']],
  ['merge=threes', {}, ['merge']],
  ['walls=4.1&rows=5', { rows: 5, walls: [{ row: 4, column: 1 }] }, []],
  ['walls=4.1', {}, ['walls']],
  ['rows=2&columns=2&walls=0.0-0.1-1.0', { rows: 2, columns: 2 }, ['walls']],
  ['tiles=https://example.org/', {}, ['tiles']],
])('%s is read by its own rule and size', (hash, changes, refused) => {
  expect(readHash(hash)).toEqual({ settings: { ...DEFAULTS, ...changes }, refused })
})
