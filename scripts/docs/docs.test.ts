import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { brokenLinks } from './links'
import { readPage } from './page'
import { compileSamples } from './samples'

const folder = mkdtempSync(join(tmpdir(), '2048-docs-'))
afterAll(() => rmSync(folder, { recursive: true }))

function page(name, ...lines) {
  writeFileSync(join(folder, name), lines.join('\n'))
  return readPage(join(folder, name))
}

test('finds links to a missing file or heading, and only those', () => {
  page('other.md', '# The `load()` call', '## Twice', '## Twice')
  const links = page(
    'links.md',
    '# Top',
    '[a](other.md#the-load-call) [b](other.md#twice-1) [c](#top) [d](https://example.com/x.md)',
    '`[not a link](nowhere.md)`',
    '[e](gone.md)',
    '- [f](other.md#gone)',
    '',
    '| g |',
    '| - |',
    '| ![g](gone.png) |',
    '',
    '<img src="gone.svg">',
  )
  expect(brokenLinks(links).map(({ line }) => line)).toEqual([4, 5, 9, 11])
})

test('checks each sample alone, against the real types', () => {
  const samples = page(
    'samples.md',
    '```ts',
    "import { createGame } from '@2048/core'",
    'const game = createGame()',
    "createGame({ size: 'large' })",
    '```',
    '```text',
    'not code',
    '```',
    '```ts',
    'game.score',
    '```',
  )
  expect(compileSamples([samples])(samples).map(({ line }) => line)).toEqual([4, 10])
})
