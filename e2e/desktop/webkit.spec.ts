import { createGame, move, toGrid } from '@2048/core'
import { expect } from '@playwright/test'
import { serve } from '../../scripts/serve'
import { readTiles } from '../board'
import { fixture } from '../site/player'
import { EXPORT } from '../site/site'
import { test } from './desktop'
import { openWebKit } from './webkit'

const OPTIONS = { seed: 1, startTiles: 6 }

const panel = (options) => {
  Object.assign(app.style, { width: '640px', height: '360px' })
  addEventListener('error', ({ message }) => calls.push(message))
  const props = { ...options, storageKey: 'k', fit: 'contain', autoFocus: true }
  render(h(Board2048, props, h(Probe), h(HintButton)))
}

test('WebKit plays, saves, hints and animates, in a landscape panel', async ({
  desktop,
  server,
}) => {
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
  await expect.poll(() => onBoard((board) => board.getAnimations({ subtree: true }).length)).toBe(0)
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

  await onBoard((board) => board.style.setProperty('--g2048-duration', '1000s'))
  await page.type({ up: 'w', down: 's', left: 'a', right: 'd' }[direction])
  const slides = () =>
    onBoard((board) =>
      [...board.querySelectorAll('[data-row]')].some((tile) =>
        /[1-9]/.test(getComputedStyle(tile).translate),
      ),
    )
  await expect.poll(slides).toBe(true)
  await page.close()
})

/** WebDriver has no say in the file dialogs, so the file goes in and comes out in the page. */
const chooseFile = (text) => {
  const input = document.querySelector('input[type=file]')
  const chosen = new DataTransfer()
  chosen.items.add(new File([text], 'games.json'))
  input.files = chosen.files
  input.dispatchEvent(new Event('change', { bubbles: true }))
}

const download = () => {
  HTMLAnchorElement.prototype.click = function () {
    window.downloaded = fetch(this.href).then((response) => response.json())
  }
  ;[...document.querySelectorAll('button')].find((one) => one.textContent === 'Export').click()
  return window.downloaded
}

test('WebKit imports a file on the site, keeps it, and exports it', async ({ desktop }) => {
  const [page, site] = await Promise.all([openWebKit(desktop), serve(EXPORT)])
  const expectText = (text) =>
    expect.poll(() => page.evaluate(() => document.body.innerText)).toContain(text)
  const file = fixture('aeb790f-export.json')
  const { games } = JSON.parse(file)

  await page.goto(`${site.url}/stats/`)
  await expectText('No games yet')
  await page.evaluate(chooseFile, file)
  await expectText(`Added ${games.length} games`)
  await page.goto(`${site.url}/stats/`)
  await expectText('This browser may clear them.')
  expect(await page.evaluate(download)).toMatchObject({ version: 3, games })
  await page.close()
  site.close()
})
