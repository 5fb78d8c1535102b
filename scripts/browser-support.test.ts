import css from '@eslint/css'
import { Linter } from 'eslint'
import { expect, test } from 'vitest'
import { supportedCss } from './browser-support.js'

const config = {
  files: ['*.css'],
  language: 'css/css',
  plugins: { css, browsers: { rules: { supported: supportedCss } } },
  rules: { 'browsers/supported': 'error' },
}
const faults = (text) => new Linter().verify(text, config, 'a.css').map(({ message }) => message)

test.each([
  ['a { align-items: safe center }', 'safari 17.5 lacks safe.'],
  ['a { --side: sign(1px) }', 'chrome 123 lacks sign().'],
  ['a { field-sizing: inherit }', 'firefox 128 lacks field-sizing.'],
  ['@scope (a) { b { color: red } }', 'firefox 128 lacks @scope.'],
])('%s is refused, except under @supports', (text, fault) => {
  expect(faults(text)).toEqual([expect.stringContaining(fault)])
  expect(faults(`@supports (color: red) { ${text} }`)).toEqual([])
})

test('what the oldest browsers have passes', () => {
  expect(faults('a:has(b) { color: light-dark(#000, #fff); width: 1cqw }')).toEqual([])
})
