import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { JSDOM } from 'jsdom'
import { describe, expect, test, vi } from 'vitest'
import { cellsOf } from '../games/cells'
import {
  blankGame,
  gamePropsOf,
  LONGEST_NAME,
  LONGEST_TITLE,
  MOST_FACES,
  tileOf,
  titleOf,
} from '../made/made-game'
import { adviceOn, whyUnwinnable } from './advice'
import { pageOf, readGameFile } from './game-file'
import { codeOf, LONGEST_CODE, readCode } from './link'

vi.stubGlobal('DOMParser', new JSDOM().window.DOMParser)

const fixture = (name) => readFileSync(`apps/demo/test/${name}`, 'utf8')
const { record, link } = JSON.parse(fixture('made-v1.json'))
const v2 = JSON.parse(fixture('made-v2.json'))
const readPage = (...parts) => readGameFile(new File(parts, 'game.html'), [])
/** The ids of faces are new each time a link or a file is read. */
const plain = (game) => ({ ...game, faces: game.faces.map((face) => ({ ...face, id: undefined })) })
const named = (...names) => ({ ...blankGame(), faces: names.map((name) => ({ name })) })
const forged = (changes) =>
  `2.${Buffer.from(JSON.stringify({ ...v2.link.game, ...changes })).toString('base64url')}`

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
    '😀a',
    ' ',
  ),
  maxLength: 6,
})
const anyGame = fc.record({
  id: fc.constant('a1'),
  title: text,
  faces: fc.array(fc.record({ name: text, background: fc.constantFrom(undefined, '#102030') }), {
    minLength: 3,
    maxLength: 6,
  }),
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
  ['1️⃣ One', { text: '1️⃣', name: 'One' }],
  ['🐣Chick', { text: '🐣', name: 'Chick' }],
  ['🥚🐣', { name: '🥚🐣' }],
  ['(Egg)🥚', { name: '(Egg)🥚' }],
  ['🥚', { name: '🥚' }],
  ['10 Downing Street', { name: '10 Downing Street' }],
  ['  ', { name: 'Tile 3' }],
])('the name "%s" makes its tile', (name, tile) => {
  expect(tileOf({ name }, 2)).toEqual(tile)
})

test.each([
  ['a chequerboard', ({ row, column }) => (row + column) % 2, 'No tile can move'],
  ['a wall that leaves 4 cells and 4', ({ row }) => row === 1 || row === 2, 'past tile 5'],
])('%s is said to be unwinnable', (_, isWall, why) => {
  const game = { ...named(...'abcdefgh'), walls: cellsOf(blankGame()).filter(isWall) }
  expect(whyUnwinnable(game)).toContain(why)
  expect(adviceOn(game)).toContain('Nobody can make “h”')
  expect(adviceOn({ ...game, walls: [] })).toContain('about 120 moves')
})

describe('a link', () => {
  test('holds any game of words, and opens with a full stop after it', () => {
    fc.assert(
      fc.property(
        anyGame,
        (game) => void expect(plain(readCode(`${codeOf(game)}.`))).toEqual(game),
      ),
    )
  })

  test.each([link, v2.link])('of version %$ opens', ({ code, game }) => {
    expect(readCode(code)).toMatchObject(game)
  })

  test('has room for the longest game', () => {
    const board = { ...blankGame(), rows: 8, columns: 8 }
    const game = {
      ...board,
      title: '\x01'.repeat(LONGEST_TITLE),
      faces: Array(MOST_FACES).fill({ name: '\x01'.repeat(LONGEST_NAME), background: '#102030' }),
      walls: cellsOf(board).slice(2),
    }
    expect(plain(readCode(codeOf(game)))).toEqual(game)
  })

  test('that is cut anywhere is refused', () => {
    for (let end = 2; end < link.code.length; end++) {
      expect(() => readCode(link.code.slice(0, end))).toThrow('cut short')
    }
  })

  test('gives the board nothing but names', () => {
    const faces = Array(3).fill({ name: 'a', color: 'url(/x)', text: 'b' })
    const props = gamePropsOf(readCode(forged({ faces, tileSet: [{ image: '/x' }] })))
    expect(props.tileSet).toEqual(Array(3).fill({ name: 'a' }))
  })

  test.each([
    [forged({ faces: [{ name: 'a', image: '/a.png' }] }), 'picture of tile 1'],
    [forged({ faces: [{ name: 'a', image: 'data:image/png;base64,AA' }] }), 'cannot hold pictures'],
    [forged({ faces: Array(31).fill({ name: 'a' }) }), '31 tiles, and 30 is the most'],
    [forged({ faces: [null] }), 'face of tile 1 is missing'],
    [forged({ faces: [{ name: 1 }] }), 'name of tile 1 is not text'],
    [forged({ faces: [{ name: 'a', background: 'url(/x)' }] }), 'colour of tile 1'],
    [forged({ id: '../a' }), 'id is damaged'],
    [forged({ title: 'a'.repeat(81) }), 'title is over 80'],
    [forged({ rows: 99 }), 'number of rows must be 2 to 8'],
    [forged({ merge: 'threes' }), 'merge'],
    [forged({ walls: [{ row: 9, column: 0 }] }), 'walls[0].row'],
    [link.code.replace('1.', '3.'), 'newer version'],
    ['1.'.padEnd(LONGEST_CODE + 1, 'a'), 'over 20,000'],
    ['hello', 'not a game'],
  ])('with a fault (%#) names it', (code, cause) => {
    expect(() => readCode(code)).toThrow(cause)
  })
})

describe('a file', () => {
  test('is ASCII, keeps text as text, and opens again as the same game', async () => {
    const check = async (game) => {
      const html = pageOf(game, 'window.ran = "</script><!--<script>"')
      expect(html).toMatch(/^[\n -~]+$/)
      const { window } = new JSDOM(html, { runScripts: 'dangerously' })
      expect(window.ran).toBe('</script><!--<script>')
      expect(window.document.querySelector('h1').textContent).toBe(titleOf(game))
      expect(plain(await readPage(html))).toEqual(game)
    }
    await fc.assert(fc.asyncProperty(anyGame, check), { numRuns: 15 })
  })

  test.each([
    ['made-v1.html', record.game],
    ['made-v2.html', v2.record.game],
  ])('%s opens, also as Windows or a browser saves it', async (name, game) => {
    const html = fixture(name)
    const resaved = new JSDOM(html).serialize()
    for (const saved of [
      html,
      `\ufeff${html.replaceAll('\n', '\r\n')}`,
      resaved,
      Buffer.from(`\ufeff${resaved}`, 'utf16le'),
    ]) {
      expect(plain(await readPage(saved))).toEqual({ id: expect.any(String), ...plain(game) })
    }
  })

  test.each([
    ['<p>Another page', 'not a game that was saved with “Download the file”'],
    [fixture('made-v1.html').replace('content="1"', 'content="3"'), 'newer version'],
    [fixture('made-v1.html').replace(/data:image.*/s, ''), 'cut short'],
    [fixture('made-v1.html').replace(/data:image[^"]*/, '/a.png'), 'picture of tile 2'],
    [fixture('made-v1.html').replace('{"name"', '{name'), 'tile-set attribute is damaged'],
  ])('with a fault (%#) names it', async (html, cause) => {
    await expect(readPage(html)).rejects.toThrow(cause)
  })

  test('keeps a name of the greatest length, and a name that was changed in its text', async () => {
    const longest = '🐣'.padEnd(LONGEST_NAME, 'a')
    const html = pageOf(named(longest, '', 'Hen'), '').replace('{"name":"Hen"}', '{"name":"Cow"}')
    expect((await readPage(html)).faces.map(({ name }) => name)).toEqual([longest, '', 'Cow'])
  })

  test('over the limit is refused unread', async () => {
    await expect(readGameFile({ size: 45_000_000 }, [])).rejects.toThrow('over 30 MB')
  })

  test('that is no game is refused by its start alone', async () => {
    const file = { size: 25_000_000, slice: () => new Blob(['<p>Another page']) }
    await expect(readGameFile(file, [])).rejects.toThrow('not a game')
  })
})
