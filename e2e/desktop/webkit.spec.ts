import { createGame, move, toGrid } from '@2048/core'
import { expect } from '@playwright/test'
import { readTiles } from '../board'
import { test } from './desktop'
import { openWebKit } from './webkit'

const OPTIONS = { seed: 1, startTiles: 6 }

const panel = (options) => {
  Object.assign(app.style, { width: '640px', height: '360px' })
  addEventListener('error', ({ message }) => calls.push(message))
  const props = { ...options, storageKey: 'k', fit: 'contain', autoFocus: true }
  render(h(Board2048, props, h(Probe), h(HintButton)))
}

test('WebKit plays, saves and hints, in a landscape panel', async ({ desktop, server }) => {
  const page = await openWebKit(desktop)
  const onBoard = async (script) => page.evaluate(script, await page.find('board'))
  const expectGame = (game) => expect.poll(() => onBoard(readTiles)).toEqual(toGrid(game))
  async function open() {
    await page.goto(server.url)
    await expect.poll(() => page.evaluate(() => 'render' in window)).toBe(true)
    await page.evaluate(panel, OPTIONS)
    await page.find('tile')
  }

  await open()
  await page.press('board', 100)
  await page.type('sawd')
  const game = ['right', 'down', 'left', 'up', 'right'].reduce(move, createGame(OPTIONS))
  await expectGame(game)
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0)
  expect(
    await onBoard((board) => [
      board.offsetWidth,
      board.offsetHeight,
      getComputedStyle(board).backgroundColor,
    ]),
  ).toEqual([360, 360, 'rgb(213, 218, 232)'])
  expect(await page.evaluate(() => calls)).toEqual([])

  await open()
  await expectGame(game)
  await page.press('hint')
  const arrow = await page.find('hint-arrow')
  const direction = await page.evaluate((arrow) => arrow.dataset.direction, arrow)
  expect(move(game, direction)).not.toBe(game)
  await page.close()
})
