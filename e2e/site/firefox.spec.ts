import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createGame, getMoves, toGrid } from '@2048/core'
import puppeteer from 'puppeteer-core'
import { playOn } from '../../packages/core/test/boards'
import { firefoxPath } from '../../scripts/browsers'
import { ARROWS, readTiles } from '../board'
import { fixture, points } from './player'
import { expect, test } from './site'

// Playwright drives only its own patched Firefox, so Puppeteer drives the system's.
test('Firefox plays a seeded game to its end, gets a hint, imports and exports', async ({
  server,
}) => {
  test.slow()
  const downloads = test.info().outputPath()
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: firefoxPath(),
    extraPrefsFirefox: { 'browser.download.folderList': 2, 'browser.download.dir': downloads },
  })
  try {
    const page = await browser.newPage()
    const errors = []
    page.on('pageerror', (error) => errors.push(error.message))
    const day = '2020-01-02'
    await page.goto(`${server.url}/#daily=${day}`)
    await page.waitForSelector('[data-2048="tile"]')
    const game = playOn(createGame({ seed: `daily-${day}` }), Infinity)
    for (const direction of getMoves(game)) await page.keyboard.press(ARROWS[direction])

    await page.waitForSelector('[data-2048="overlay"]')
    expect(await page.$eval('[data-2048="board"]', readTiles)).toEqual(toGrid(game))
    expect(await page.$eval('[data-2048="score"]', (score) => score.textContent)).toBe(
      game.score.toLocaleString('en-US'),
    )
    const look = await page.$eval('[data-2048="board"]', (board) => ({
      shape: board.offsetWidth / board.offsetHeight,
      colour: getComputedStyle(board).backgroundColor,
    }))
    expect(look).toEqual({ shape: expect.closeTo(1, 1), colour: 'rgb(213, 218, 232)' })

    await page.locator('::-p-text(Classic)').click()
    await page.locator('[data-2048="hint"]').click()
    await page.waitForSelector('[data-2048="hint-arrow"]')
    await page.goto(`${server.url}/stats/`)
    await page.waitForSelector(`#games ::-p-text(${points(game)})`)

    await (await page.$('input[type=file]')).uploadFile('apps/demo/test/aeb790f-export.json')
    await page.waitForSelector('#challenges')
    await page.locator('button::-p-text(Export)').click()
    const { games } = JSON.parse(fixture('aeb790f-export.json'))
    const exported = () =>
      JSON.parse(readFileSync(join(downloads, readdirSync(downloads)[0]), 'utf8'))
    await expect(() => expect(exported().games).toEqual(expect.arrayContaining(games))).toPass()
    expect(errors).toEqual([])
  } finally {
    await browser.close()
  }
})
