import { strFromU8, unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import { BLANK_GAME } from '../make/made-game'
import { filesOf, zipOf } from './files'
import { DEFAULTS, embeddedOf, withMade } from './settings'

const faces = [
  { name: '../Zoë "1"', image: 'data:image/jpeg;base64,/9j/' },
  { name: '🐣 Chick' },
  { name: '', image: 'data:image/png;base64,iVBO' },
]
const KEPT = { id: 'a1', editedAt: 0, game: { ...BLANK_GAME, title: 'Ours', faces } }

test.each([
  ['react', 'MyGame.tsx', 'public/tiles/', '"/tiles/3-tile-3.png"', 'target={8}'],
  ['html', 'index.html', 'tiles/', '"tiles/3-tile-3.png"', 'target="8"'],
])("%s code comes with a made game's pictures as files", (format, name, folder, path, target) => {
  const embedded = embeddedOf(withMade({ ...DEFAULTS, format }, KEPT), [KEPT])
  const { [name]: code, ...pictures } = unzipSync(zipOf(filesOf(embedded, '/')))
  expect(pictures).toEqual({
    [`${folder}1-zoë-1.jpg`]: Uint8Array.of(0xff, 0xd8, 0xff),
    [`${folder}3-tile-3.png`]: Uint8Array.of(0x89, 0x50, 0x4e),
  })
  expect(strFromU8(code)).toContain(path)
  expect(strFromU8(code)).toContain(target)
  expect(strFromU8(code)).not.toContain('data:')
})

test('React code imports a built-in set', () => {
  const { code } = filesOf(embeddedOf({ ...DEFAULTS, tiles: 'fruit' }, []), '/')
  expect(code['MyGame.tsx']).toContain("import { fruit } from '@2048/react/tile-sets'")
  expect(code['MyGame.tsx']).toContain('<Board2048 tileSet={fruit} />')
})
