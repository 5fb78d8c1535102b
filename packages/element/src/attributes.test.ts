import { expect, test } from 'vitest'
import { withAttributes } from './attributes'

const read = (attributes, props = {}) =>
  withAttributes({ getAttribute: (name) => attributes[name] ?? null }, props)

test.each([
  ['size', '5', { size: 5 }],
  ['size', '3x5', { size: { rows: 3, columns: 5 } }],
  ['size', ' 3 × 5 ', { size: { rows: 3, columns: 5 } }],
  ['seed', '007', { seed: '007' }],
  ['four-chance', '0', { fourChance: 0 }],
  ['start-grid', '[[2,0]]', { startGrid: [[2, 0]] }],
  ['power-ups', '{"swap":2}', { powerUps: { swap: 2 } }],
  ['theme', 'Dark', { theme: 'dark' }],
  ['read-only', '', { readOnly: true }],
  ['read-only', 'read-only', { readOnly: true }],
  ['allow-undo', 'true', { allowUndo: true }],
  ['allow-undo', 'false', { allowUndo: false }],
])('%s="%s" is a prop', (name, text, props) => {
  expect(read({ [name]: text })).toEqual(props)
})

test.each([
  ['size', 'large'],
  ['size', '3x'],
  ['size', ''],
  ['time-limit', '3 minutes'],
  ['best', ''],
  ['power-ups', '{swap: 2}'],
  ['fit', 'cover'],
  ['allow-undo', 'no'],
])('%s="%s" is refused by name', (name, text) => {
  expect(() => read({ [name]: text })).toThrow(new RegExp(`^${name} must be .*, not "${text}"`))
})

test('a prop beats its attribute, even a bad one, unless it is undefined', () => {
  const props = { size: 3, seed: undefined }
  expect(read({ size: 'large', seed: 'a' }, props)).toEqual({ size: 3, seed: 'a' })
})
