import fc from 'fast-check'
import ts from 'typescript'
import { expect, test } from 'vitest'
import { propsOf } from './props'
import { componentOf, cssOf } from './react-code'
import { CHOICES, DEFAULTS } from './settings'

/** Compiles and runs the code as a reader who pasted it would, and returns the board's props. */
function run(code) {
  const compilerOptions = { jsx: ts.JsxEmit.ReactJSX, module: ts.ModuleKind.CommonJS }
  const { outputText } = ts.transpileModule(code, { compilerOptions, fileName: 'MyGame.tsx' })
  const jsx = (_, props) => props
  const exports = {}
  new Function('exports', 'require', outputText)(exports, () => ({ jsx, jsxs: jsx }))
  return exports.MyGame()
}

test('the defaults are one line, with no stylesheet', () => {
  expect(componentOf(DEFAULTS)).toContain('return <Board2048 />')
  expect(cssOf(DEFAULTS)).toBe('')
})

test('the pasted code gives the props of the live board, whatever was typed', () => {
  const awkward = fc.constantFrom(
    '"',
    "'",
    '\\',
    '&amp;',
    '{',
    '}',
    '</script>',
    '`${',
    '\n',
    ' ',
    '\u2028',
    'a',
  )
  const text = fc.oneof(fc.string({ unit: awkward }), fc.string({ unit: 'binary' }))
  const some = fc.record({
    seed: text,
    newGame: text,
    tiles: fc.constant('made-a1'),
    tileSet: fc.array(fc.record({ name: text }), { minLength: 1, maxLength: 3 }),
    walls: fc.subarray([
      { row: 0, column: 1 },
      { row: 1, column: 0 },
    ]),
    rows: fc.integer({ min: 2, max: 8 }),
    readOnly: fc.boolean(),
    allowUndo: fc.boolean(),
    hint: fc.boolean(),
    keys: fc.constantFrom(...CHOICES.keys),
    swap: fc.constantFrom(...CHOICES.swap),
    earnedBy: fc.constantFrom(...CHOICES.earnedBy),
    timeLimit: fc.constantFrom(...CHOICES.timeLimit),
  })
  fc.assert(
    fc.property(some, (changes) => {
      const settings = { ...DEFAULTS, ...changes }
      const code = componentOf(settings)
      expect(code).not.toContain('</script')
      expect({ ...run(code), children: undefined }).toEqual(propsOf(settings))
    }),
  )
})

test('a colour brings its class, and text that can be read on it', () => {
  const settings = { ...DEFAULTS, colours: { accent: '#ffee00', 'tile-2': '#202060' } }
  expect(run(componentOf(settings)).className).toBe('my-game')
  expect(cssOf(settings)).toContain('--g2048-accent-text: #000000;')
  expect(cssOf(settings)).toContain('--g2048-tile-2-text: #ffffff;')
})
