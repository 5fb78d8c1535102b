import { parseGrid } from '@2048/core'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { board } from '../../../test/boards'

const page = new URL('../../../../../docs/reference/board-text.md', import.meta.url)
const rows = readFileSync(page, 'utf8').matchAll(/^\| `(.+?)` +\| (?:`([\d /]+)`|refused) +\|/gm)
const examples = Array.from(rows, ([, text, result]) => [text, result])

test('the reference page has examples', () => expect(examples.length).toBeGreaterThan(20))

test.each(examples)('%s is read as the reference page says', (text, result) => {
  const { value } = parseGrid(text.replaceAll('⏎', '\n').replaceAll('→', '\t'))
  expect(value).toEqual(result && board(result))
})
