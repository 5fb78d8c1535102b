import { createGame, move, serialize } from '@2048/core'
import { playOn } from '../../packages/core/test/boards'
import { expectGame, part, stroke } from '../board'
import { expectListed, playMore, sharedGame, tool } from './player'
import { button, expect, openGame, PHONE, test } from './site'

/** Each side of every width and height at which the layout changes, and common screens. */
const WIDTHS = [320, 341, 375, 559, 560, 600, 667, 690, 717, 800, 899, 900, 1024, 1920]
const HEIGHTS = [480, 512, 553, 600, 680, 721, 1080]
const ON_ITS_SIDE = [
  [568, 320],
  [667, 375],
  [844, 390],
]
const SCREENS = [...WIDTHS.flatMap((width) => HEIGHTS.map((h) => [width, h])), ...ON_ITS_SIDE]

const SENT = serialize(playOn(createGame({ seed: 'a friend' }), 60))
const MODES = {
  Classic: 'board=8x3',
  'Power-ups': 'power-ups&board=3x8',
  Timed: 'timed&board=hourglass',
  Daily: 'daily',
  Challenge: `challenge=${SENT}`,
  'Side game': `from=${SENT}`,
}

/** What spills out of its row or the screen, under 44 px, or narrower than its words. */
function layoutFaults() {
  const pen = document.createElement('canvas').getContext('2d')
  const { clientWidth, scrollWidth } = document.documentElement
  const isCut = (control) => {
    if (!control.options) return control.scrollWidth > control.clientWidth
    const { font, paddingLeft, paddingRight } = getComputedStyle(control)
    const room = control.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight)
    pen.font = font
    return [...control.options].some(({ text }) => pen.measureText(text).width > room)
  }
  const isFaulty = (control) => {
    const { left, right, width, height } = control.getBoundingClientRect()
    const holder = (control.closest('nav') ?? control.parentElement).getBoundingClientRect()
    const spills = left < 0 || right > Math.min(clientWidth, holder.right + 1)
    return spills || Math.min(width, height) < 43.5 || isCut(control)
  }
  const controls = 'header nav :is(a, button), main :is(button, select, dl, [data-2048="stat"])'
  const board = document.querySelector('[data-2048="board"]').getBoundingClientRect()
  return [
    ...[...document.querySelectorAll(controls)]
      .filter((control) => control.checkVisibility())
      .filter(isFaulty)
      .map((control) => control.ariaLabel ?? control.textContent),
    ...(scrollWidth > clientWidth ? ['sideways scroll'] : []),
    ...(board.bottom > innerHeight + 0.5 ? ['the board'] : []),
  ]
}

for (const [mode, hash] of Object.entries(MODES)) {
  test(`${mode} fits every screen`, async ({ page }) => {
    await openGame(page, `/#${hash}`)
    await button(page, 'How to play').waitFor()
    const faults = []
    for (const [width, height] of SCREENS) {
      await page.setViewportSize({ width, height })
      const found = await page.evaluate(layoutFaults)
      faults.push(...found.map((fault) => `${width}x${height}: ${fault}`))
    }
    expect(faults).toEqual([])
  })
}

test('text follows the browser’s font size, and nothing spills', async ({ page }) => {
  const browser = await page.context().newCDPSession(page)
  await openGame(page, '/#power-ups')
  await browser.send('Page.setFontSizes', { fontSizes: { standard: 32 } })
  await part(page, 'hint').waitFor()
  await expect(part(page, 'hint')).toHaveCSS('font-size', '30px')
  await playMore(page, await sharedGame(page), 20)
  await button(page, 'New game').click()
  await part(page, 'restore').waitFor()
  for (const [width, height] of [
    [320, 900],
    [390, 844],
    [1280, 900],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height })
    expect(await page.evaluate(layoutFaults), `${width} px`).toEqual([])
  }
})

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 375, height: 667 } })

  test('a stuck game’s ways out fit the smallest screens, and it can be resumed', async ({
    page,
  }) => {
    await openGame(page, '/#power-ups&board=3x3')
    const stuck = await playMore(page, await sharedGame(page), Infinity)
    for (const [width, height] of [
      [568, 320],
      [320, 480],
    ]) {
      await page.setViewportSize({ width, height })
      for (const way of await part(page, 'card').getByRole('button').all()) {
        await expect(way).toBeInViewport({ ratio: 1 })
      }
    }
    await (await expectListed(page, 1)).getByRole('link', { name: 'Resume' }).tap()
    await expectGame(page, stuck)
  })

  test('the board comes first, a swipe under it counts, and More fits', async ({ page }) => {
    await openGame(page)
    for (const mode of ['Power-ups', 'Timed', 'Daily', 'Classic']) {
      await button(page, mode).tap()
      await expect(button(page, mode)).toHaveAttribute('aria-pressed', 'true')
      await part(page, 'tile').first().waitFor()
      const { y, width } = await part(page, 'board').boundingBox()
      expect(y).toBeLessThanOrEqual(150)
      expect(width).toBeGreaterThanOrEqual(330)
      await expect(button(page, mode)).toBeInViewport({ ratio: 1 })
    }
    const game = await sharedGame(page)
    const across = [100, 140, 180, 220].map((x) => [x, 555])
    await stroke(page, across)
    await stroke(page, across.toReversed())
    await expectGame(page, move(move(game, 'right'), 'left'))

    for (const [width, height] of [[320, 568], ...ON_ITS_SIDE]) {
      await page.setViewportSize({ width, height })
      await expect(await tool(page, 'Autoplay')).toBeInViewport({ ratio: 1 })
      expect(await page.evaluate(layoutFaults)).toEqual([])
    }
  })

  test('with arrow buttons at 375x553, every control is on the screen', async ({ page }) => {
    await page.setViewportSize({ width: 375, height: 553 })
    await page.addInitScript(() => localStorage.setItem('site:pad', 'true'))
    await openGame(page)
    for (const mode of ['Power-ups', 'Timed', 'Daily', 'Classic']) {
      await button(page, mode).tap()
      await part(page, 'tile').first().waitFor()
      for (const name of ['Move up', 'More actions', mode]) {
        await expect(button(page, name)).toBeInViewport({ ratio: 1 })
      }
      expect(await page.evaluate(() => scrollY)).toBe(0)
    }
  })

  test('New game and Restore are above the board, which does not move', async ({ page }) => {
    await openGame(page, '/#power-ups')
    await playMore(page, await sharedGame(page), 20)
    const board = await part(page, 'board').boundingBox()
    await button(page, 'New game').tap()
    const restore = await part(page, 'restore').boundingBox()
    expect(restore.y).toBeLessThan(board.y)
    expect(await part(page, 'board').boundingBox()).toEqual(board)
  })

  test('Restore takes no touch from a tile', async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 })
    await openGame(page)
    await playMore(page, await sharedGame(page), 20)
    await button(page, 'New game').tap()
    const restore = await part(page, 'restore').boundingBox()
    const cell = await part(page, 'cell').first().boundingBox()
    expect(restore.y + restore.height).toBeLessThanOrEqual(cell.y)
  })
})
