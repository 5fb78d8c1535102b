import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { JSDOM } from 'jsdom'
import { describe, expect, test, vi } from 'vitest'
import { pageOf, readGameFile, readPage } from './game-file'
import { codeOf, LONGEST_CODE, readCode } from './link'
import {
  BLANK_GAME,
  gamePropsOf,
  LONGEST_NAME,
  LONGEST_TITLE,
  MOST_FACES,
  tileOf,
  titleOf,
} from './made-game'
import { cellsOf } from '../embed/board-rules'

vi.stubGlobal('DOMParser', new JSDOM().window.DOMParser)

const fixture = (name) => readFileSync(`apps/demo/test/${name}`, 'utf8')
const { record, link } = JSON.parse(fixture('made-v1.json'))
const named = (...names) => ({ ...BLANK_GAME, faces: names.map((name) => ({ name })) })
const forged = (changes) =>
  `1.${Buffer.from(JSON.stringify({ ...link.game, ...changes })).toString('base64url')}`

const text = fc.string({
  unit: fc.constantFrom(
    '"',
    "'",
    '\\',
    '&amp;',
    '</script>',
    '</title>',
    '<!--',
    'é',
    '😀',
    '😀 a',
  ),
  maxLength: 6,
})
const anyGame = fc.record({
  title: text,
  faces: fc.array(fc.record({ name: text }), { minLength: 3, maxLength: 6 }),
  rows: fc.integer({ min: 2, max: 8 }),
  columns: fc.integer({ min: 2, max: 8 }),
  merge: fc.constantFrom('equal', 'fibonacci'),
  walls: fc.subarray([
    { row: 0, column: 1 },
    { row: 1, column: 0 },
  ]),
})

test('the last face is the target, under either rule', () => {
  const game = named(...'abcde')
  expect(gamePropsOf(game).target).toBe(32)
  expect(gamePropsOf({ ...game, merge: 'fibonacci' }).target).toBe(8)
})

test.each([
  ['🥚 Egg', { text: '🥚', name: 'Egg' }],
  ['👩🏽‍🚀 An astronaut', { text: '👩🏽‍🚀', name: 'An astronaut' }],
  ['🇫🇷 France', { text: '🇫🇷', name: 'France' }],
  ['🥚', { name: '🥚' }],
  ['10 Downing Street', { name: '10 Downing Street' }],
  ['  ', { name: 'Tile 3' }],
])('the name "%s" makes its tile', (name, tile) => {
  expect(tileOf({ name }, 2)).toEqual(tile)
})

describe('a link', () => {
  test('holds any game of words, and opens with a full stop after it', () => {
    fc.assert(
      fc.property(anyGame, (game) => void expect(readCode(`${codeOf(game)}.`)).toEqual(game)),
    )
  })

  test('of version 1 opens', () => {
    expect(readCode(link.code)).toEqual(link.game)
  })

  test('has room for the longest game', () => {
    const board = { ...BLANK_GAME, rows: 8, columns: 8 }
    const game = {
      ...board,
      title: '\x01'.repeat(LONGEST_TITLE),
      faces: Array(MOST_FACES).fill({ name: '\x01'.repeat(LONGEST_NAME) }),
      walls: cellsOf(board).slice(2),
    }
    expect(readCode(codeOf(game))).toEqual(game)
  })

  test('that is cut anywhere is refused', () => {
    for (let end = 2; end < link.code.length; end++) {
      expect(() => readCode(link.code.slice(0, end))).toThrow('cut short')
    }
  })

  test('gives the board nothing but names', () => {
    const faces = Array(3).fill({ name: 'a', background: 'url(/x)', text: 'b' })
    const props = gamePropsOf(readCode(forged({ faces, tileSet: [{ image: '/x' }] })))
    expect(props.tileSet).toEqual(Array(3).fill({ name: 'a' }))
  })

  test.each([
    [forged({ faces: [{ name: 'a', image: '/a.png' }] }), 'picture of tile 1'],
    [forged({ faces: [{ name: 'a', image: 'data:image/png;base64,AA' }] }), 'cannot hold pictures'],
    [forged({ faces: Array(31).fill({ name: 'a' }) }), '31 tiles, and 30 is the most'],
    [forged({ faces: [null] }), 'name of tile 1 is not text'],
    [forged({ title: 'a'.repeat(81) }), 'title is over 80'],
    [forged({ rows: 99 }), '2 to 8 rows'],
    [forged({ merge: 'threes' }), 'merge'],
    [forged({ walls: [{ row: 9, column: 0 }] }), 'walls[0].row'],
    [link.code.replace('1.', '2.'), 'newer version'],
    ['1.'.padEnd(LONGEST_CODE + 1, 'a'), 'over 20,000'],
    ['hello', 'not a game'],
  ])('with a fault (%#) names it', (code, cause) => {
    expect(() => readCode(code)).toThrow(cause)
  })
})

describe('a file', () => {
  test('is ASCII, keeps text as text, and opens again as it plays', () => {
    const check = (game) => {
      const html = pageOf(game, 'window.ran = "</script><!--<script>"')
      expect(html).toMatch(/^[\n -~]+$/)
      const { window } = new JSDOM(html, { runScripts: 'dangerously' })
      expect(window.ran).toBe('</script><!--<script>')
      expect(window.document.querySelector('h1').textContent).toBe(titleOf(game))
      const opened = readPage(html)
      expect([opened.title, gamePropsOf(opened)]).toEqual([titleOf(game), gamePropsOf(game)])
    }
    fc.assert(fc.property(anyGame, check), { numRuns: 15 })
  })

  test('of version 1 opens, also as Windows or a browser saves it', async () => {
    const html = fixture('made-v1.html')
    for (const saved of [
      html,
      `\ufeff${html.replaceAll('\n', '\r\n')}`,
      new JSDOM(html).serialize(),
    ]) {
      expect(await readGameFile(new File([saved], 'game.html'))).toEqual(record.game)
    }
  })

  test.each([
    ['<p>Another page', 'not a game that was made here'],
    [fixture('made-v1.html').replace('content="1"', 'content="2"'), 'newer version'],
    [fixture('made-v1.html').replace(/data:image.*/s, ''), 'cut short'],
    [fixture('made-v1.html').replace(/data:image[^"]*/, '/a.png'), 'picture of tile 2'],
    [fixture('made-v1.html').replace('{"name"', '{name'), 'tile-set attribute is damaged'],
  ])('with a fault (%#) names it', (html, cause) => {
    expect(() => readPage(html)).toThrow(cause)
  })

  test('over the limit is refused unread', async () => {
    await expect(readGameFile({ size: 50_000_001 })).rejects.toThrow('over 50 MB')
  })
})
