// Runs the files of the guide on writing a bot, as its reader would copy them.
import { fireEvent, render } from '@testing-library/react'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, expect, test, vi } from 'vitest'
import { readPage } from '../../../../scripts/docs/page'
import { button, part } from '../../test/mount'

const { files } = readPage(join(import.meta.dirname, '../../../../docs/guide/writing-a-bot.md'))
// Inside the package, so that the files find React.
const folder = mkdtempSync(join(import.meta.dirname, '../../bot-guide-'))
for (const [name, text] of files) writeFileSync(join(folder, name), text)
afterAll(() => rmSync(folder, { recursive: true }))

const load = (name) => import(/* @vite-ignore */ join(folder, name))

test('the scores are those that the guide shows, and the game can be watched', async () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {})
  await load('score.mjs')
  const output = log.mock.calls.join('\n')
  const [, code] = /to watch: (\w+)/.exec(output)
  expect(output.replace(code.slice(24), '…')).toBe(files.get('output.txt').trim())

  const { Watch } = await load('Watch.jsx')
  render(<Watch code={code} />)
  expect(part('caption')).toHaveTextContent('Move 1 of')
  fireEvent.click(button('Last move'))
  expect(output).toContain(`bot: ${part('score').textContent},`)
})

test('the referee stops a blocked move, a wrong answer, a loop and a long game', async () => {
  const { play } = await load('referee.mjs')
  const { bot } = await load('bot.mjs')
  expect(play(() => 'left', 'one').fault).toMatch(/^Move \d+: The bot answered left, but/)
  expect(play(() => {}, 'one').fault).toMatch(/^Move 1: The bot answered undefined/)
  const stuck = () => {
    for (;;);
  }
  expect(play(stuck, 'one', { timeout: 20 }).fault).toMatch(/^Move 1: .*timed out/)
  expect(play(bot, 'one', { moveLimit: 30 })).toEqual({
    game: expect.objectContaining({ moveCount: 30, over: true }),
  })
})
