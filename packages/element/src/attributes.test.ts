import { expect, test } from 'vitest'
import { reflecting, withAttributes } from './attributes'
import { BOARD_ATTRIBUTES } from './board-attributes'

const read = (attributes, props = {}) =>
  withAttributes({ getAttribute: (name) => attributes[name] ?? null }, BOARD_ATTRIBUTES, props)

test.each([
  ['size', '5', { size: 5 }],
  ['size', '3x5', { size: { rows: 3, columns: 5 } }],
  ['size', ' 3 × 5 ', { size: { rows: 3, columns: 5 } }],
  ['seed', '007', { seed: '007' }],
  ['four-chance', '0', { fourChance: 0 }],
  ['start-grid', '[[2,0]]', { startGrid: [[2, 0]] }],
  ['power-ups', '{"swap":2}', { powerUps: { swap: 2 } }],
  ['theme', 'Dark', { theme: 'dark' }],
  ['save-notice', 'false', { saveNotice: false }],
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

/** The least of an element that a property needs. */
function elementWith(prop) {
  const texts = new Map()
  const element = {
    texts,
    getAttribute: (name) => texts.get(name) ?? null,
    setAttribute: (name, text) => texts.set(name, text),
    removeAttribute: (name) => texts.delete(name),
  }
  return Object.defineProperty(element, prop, reflecting(prop, BOARD_ATTRIBUTES[prop]))
}

test.each([
  ['size', 5, 'size', '5'],
  ['size', { rows: 3, columns: 5 }, 'size', '3x5'],
  ['fourChance', 0, 'four-chance', '0'],
  ['seed', '', 'seed', ''],
  ['startGrid', [[2, 0]], 'start-grid', '[[2,0]]'],
  ['readOnly', true, 'read-only', ''],
  ['allowKeepPlaying', false, 'allow-keep-playing', 'false'],
  ['locale', 'pt-BR', 'locale', 'pt-BR'],
])('the property %s takes %j or its text, and reflects it', (prop, value, attribute, text) => {
  for (const given of [value, text]) {
    const element = elementWith(prop)
    element[prop] = given
    expect([[...element.texts], element[prop]]).toEqual([[[attribute, text]], value])
    element[prop] = null
    expect([[...element.texts], element[prop]]).toEqual([[], undefined])
  }
})

test.each([
  ['size', { rows: 3 }, 'not "{"rows":3}"'],
  ['best', NaN, 'not "NaN"'],
  ['locale', { lang: 'de' }, 'a Locale object goes in props'],
])('a bad %s property is refused as its attribute would be', (prop, value, message) => {
  const element = elementWith(prop)
  element[prop] = value
  expect(() => withAttributes(element, BOARD_ATTRIBUTES, {})).toThrow(message)
})
