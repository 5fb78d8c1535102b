import { strFromU8, unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import { blankGame } from '../made/made-game'
import { codeOf, zipOf } from './files'
import { DEFAULTS, embeddedOf, withMade } from './settings'

const faces = [
  { name: '../Zoë "1"', image: 'data:image/jpeg;base64,/9j/' },
  { name: '🐣 Chick' },
  { name: '', image: 'data:image/png;base64,iVBO' },
]
const GAME = { ...blankGame(), id: 'a1', title: 'Our <farm>', faces }
const embedded = (format) => embeddedOf(withMade({ ...DEFAULTS, format }, GAME), [GAME])

test.each([
  [
    'react',
    'MyGame.tsx',
    'public/tiles/our-farm-a1/',
    ['"/tiles/our-farm-a1/3-tile-3.png"', 'target={8}', 'storageKey="made-a1"'],
  ],
  [
    'html',
    'our-farm-a1/index.html',
    'our-farm-a1/',
    ['"3-tile-3.png"', 'storage-key="made-a1"', '<title>Our &lt;farm></title>', 'name="viewport"'],
  ],
])(
  "%s code comes with a made game's pictures in a folder of their own",
  (format, name, folder, parts) => {
    const { [name]: code, ...pictures } = unzipSync(zipOf(embedded(format), GAME, '/'))
    expect(pictures).toEqual({
      [`${folder}1-zoë-1.jpg`]: Uint8Array.of(0xff, 0xd8, 0xff),
      [`${folder}3-tile-3.png`]: Uint8Array.of(0x89, 0x50, 0x4e),
    })
    for (const part of parts) expect(strFromU8(code)).toContain(part)
    expect(strFromU8(code)).not.toContain('data:image')
  },
)

test('the HTML to paste finds the pictures in the folder of the zip, and ends at the win', () => {
  const html = codeOf(embedded('html'), '/')['index.html']
  expect(html).toContain('"our-farm-a1/3-tile-3.png"')
  expect(html).toContain('allow-keep-playing="false"')
})

test('React code imports a built-in set', () => {
  const code = codeOf(embeddedOf({ ...DEFAULTS, tiles: 'fruit' }, []), '/')
  expect(code['MyGame.tsx']).toContain("import { fruit } from '@2048/react/tile-sets'")
  expect(code['MyGame.tsx']).toContain('<Board2048 tileSet={fruit} />')
})

test('HTML spells out a built-in set in its own language alone', () => {
  const settings = { ...DEFAULTS, format: 'html', tiles: 'fruit', locale: 'fr' }
  const html = codeOf(embeddedOf(settings, []), '/')['index.html']
  expect(html).toContain('"name":"Myrtille"')
  expect(html).not.toContain('"names"')
})
