import fc from 'fast-check'
import { JSDOM } from 'jsdom'
import { expect, test } from 'vitest'
import { withAttributes } from '../../../../packages/element/src/attributes'
import { BOARD_ATTRIBUTES } from '../../../../packages/element/src/board-attributes'
import { htmlOf } from './html-code'
import { propsOf } from './props'
import { CHOICES, DEFAULTS, withRule } from './settings'

const HTML = { ...DEFAULTS, format: 'html' }

test('the defaults are two lines', () => {
  expect(htmlOf(HTML, '')).toBe('<script src="board-2048.js"></script>\n<board-2048></board-2048>')
})

test('the element reads the props of the live board from the pasted HTML, whatever was typed', () => {
  const text = fc.string({
    unit: fc.constantFrom('"', "'", '\\', '&amp;', '</script>', '<!--', ' ', '\u2028', 'é', '😀'),
  })
  const menus = Object.entries(CHOICES).map(([name, all]) => [name, fc.constantFrom(...all)])
  const some = fc.record({
    ...Object.fromEntries(menus),
    seed: text,
    walls: fc.subarray([
      { row: 0, column: 1 },
      { row: 1, column: 0 },
    ]),
    tileSet: fc.array(fc.record({ name: text }), { minLength: 1, maxLength: 3 }),
    newGame: text,
    readOnly: fc.boolean(),
    allowUndo: fc.boolean(),
    save: fc.boolean(),
  })
  fc.assert(
    fc.property(some, (changes) => {
      const settings = withRule(
        { ...HTML, ...changes, format: 'html', merge: 'equal' },
        changes.merge,
      )
      const html = htmlOf(settings, '')
      expect(html).toMatch(/^[\n -~]+$/)
      const { window } = new JSDOM(html, { runScripts: 'dangerously' })
      const element = window.document.querySelector('board-2048')
      const { locale = 'en', ...props } = withAttributes(
        element,
        BOARD_ATTRIBUTES,
        element.props ?? {},
      )
      expect([locale, props]).toEqual([settings.locale, propsOf(settings)])
      expect(html.includes(`src="board-2048.${locale}.js"`)).toBe(locale !== 'en')
    }),
    { numRuns: 30 },
  )
})
