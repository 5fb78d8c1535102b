import fc from 'fast-check'
import { JSDOM } from 'jsdom'
import { expect, test } from 'vitest'
import { withAttributes } from '../../../../packages/element/src/attributes'
import { htmlOf } from './html-code'
import { propsOf } from './props'
import { CHOICES, DEFAULTS } from './settings'

const HTML = { ...DEFAULTS, format: 'html' }

test('the defaults are two lines', () => {
  expect(htmlOf(HTML, 'board-2048.js')).toBe(
    '<script src="board-2048.js"></script>\n<board-2048></board-2048>',
  )
})

test('the element reads the props of the live board from the pasted HTML, whatever was typed', () => {
  const text = fc.string({
    unit: fc.constantFrom('"', "'", '\\', '&amp;', '</script>', '<!--', ' ', '\u2028', 'é', '😀'),
  })
  const menus = Object.entries(CHOICES).map(([name, all]) => [name, fc.constantFrom(...all)])
  const some = fc.record({
    ...Object.fromEntries(menus),
    seed: text,
    newGame: text,
    readOnly: fc.boolean(),
    allowUndo: fc.boolean(),
    save: fc.boolean(),
  })
  fc.assert(
    fc.property(some, (changes) => {
      const settings = { ...HTML, ...changes, format: 'html' }
      const html = htmlOf(settings, 'board-2048.js')
      expect(html).toMatch(/^[\n -~]+$/)
      const { window } = new JSDOM(html, { runScripts: 'dangerously' })
      const element = window.document.querySelector('board-2048')
      expect(withAttributes(element, element.props ?? {})).toEqual(propsOf(settings))
    }),
    { numRuns: 30 },
  )
})
