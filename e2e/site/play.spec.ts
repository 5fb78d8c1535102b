import { createGame, endGame, getMoves, move, serialize } from '@2048/core'
import { accuracy, reviewGame } from '@2048/core/solver'
import { playOn } from '../../packages/core/test/boards'
import { expectGame, gridIn, part, stroke, swipe } from '../board'
import { expectListed, playMore, points, press, sharedGame, tool } from './player'
import { button, expect, openGame, PHONE, test } from './site'

test("a seeded game, played to its end with no click, has the engine's board and score", async ({
  page,
}) => {
  await page.clock.setFixedTime('2030-01-02T23:59:00Z')
  await openGame(page, '/#daily')
  const game = playOn(createGame({ seed: 'daily-2030-01-02' }), Infinity)
  await press(page, getMoves(game))
  await expectGame(page, game)
  await expect(part(page, 'overlay')).toContainText('Game over')

  const recent = page.getByRole('region', { name: 'Recent games' }).getByRole('link')
  await expect(recent).toContainText(`${game.score.toLocaleString('en-US')} points`)
  await expect(recent).toContainText(
    `Top tile ${Math.max(...game.tiles.map(({ value }) => value))}`,
  )
  await recent.click()
  await expect(page).toHaveURL(`/replay/#${serialize(game)}`)
})

test('each size keeps its game and best, and the choice outlasts a reload', async ({ page }) => {
  await openGame(page)
  await press(page, Array(6).fill(['left', 'down', 'right']).flat())
  const square = await sharedGame(page)
  await page.getByLabel('Board size').selectOption('3x5')
  await expect(part(page, 'best')).toHaveText('0')
  await page.reload()
  await expect(part(page, 'board')).toHaveAttribute('data-columns', '5')
  await page.getByLabel('Board size').selectOption('4x4')
  await expectGame(page, square)
  await expect(part(page, 'best')).toHaveText(String(square.score))
})

test('a size chosen by mouse leaves the arrows to the game', async ({ page }) => {
  await openGame(page)
  const menu = page.getByLabel('Board size')
  await menu.focus()
  await menu.dispatchEvent('pointerdown')
  await menu.selectOption('5x5')
  await press(page, ['down', 'up', 'down'])
  expect(await sharedGame(page)).toMatchObject({ rows: 5, lastMove: { direction: 'down' } })
})

test('a size menu that was opened and dismissed leaves the arrows to the game', async ({
  page,
}) => {
  await openGame(page)
  await page.getByLabel('Board size').click()
  await page.keyboard.press('Escape')
  await press(page, ['down', 'up', 'down'])
  expect(await sharedGame(page)).toMatchObject({ rows: 4, lastMove: { direction: 'down' } })
})

test('hint and autoplay work, and a replaced game is listed', async ({ page }) => {
  await openGame(page)
  await button(page, 'Hint').press('Enter')
  await expect(part(page, 'hint-arrow')).toBeVisible()
  expect(page.workers()).toHaveLength(1)
  await page.getByLabel('Autoplay speed').selectOption('Flat out')
  await button(page, 'Autoplay').press('Enter')
  await expect(page.getByRole('dialog')).toContainText('will not count for your Best')
  await expect(part(page, 'score')).toHaveText('0')
  await button(page, 'Start autoplay').click()
  await expect(part(page, 'score')).toHaveText(/\d{4}/, { timeout: 60_000 })
  await expect(page.getByText('Autoplay used')).toBeVisible()
  await page.keyboard.press('r')
  await expect(part(page, 'best')).toHaveText('0')
  await expect(page.getByRole('region', { name: 'Recent games' }).getByRole('link')).toHaveCount(1)
  await expect(page.getByText('Autoplay used')).toBeHidden()
  await expect(await expectListed(page, 1)).toContainText(/Hints\s+Autoplay/)
})

test('a size chosen in a second tab leaves the first as it is', async ({ page, context }) => {
  await openGame(page)
  const game = await playMore(page, await sharedGame(page), 3)
  const second = await context.newPage()
  await openGame(second)
  await second.getByLabel('Board size').selectOption('5x5')
  await expect(part(second, 'board')).toHaveAttribute('data-columns', '5')
  await playMore(page, game, 1)
  await page.reload()
  await expect(part(page, 'tile').first()).toBeVisible()
  await expect(part(page, 'board')).toHaveAttribute('data-columns', '4')
})

test('each mode has its address, its line and its best, and Back returns', async ({ page }) => {
  await openGame(page, '/?from=a-friend')
  const classic = await playMore(page, await sharedGame(page), 15)
  for (const [name, hash, line] of [
    ['Power-ups', '#power-ups', 'Swap or remove tiles'],
    ['Timed', '#timed', 'Three minutes'],
    ['Daily', '#daily', 'One try'],
  ]) {
    await button(page, name).click()
    await expect(page).toHaveURL(`/?from=a-friend${hash}`)
    await expect(page.getByText(line)).toBeVisible()
    await expect(part(page, 'best')).toHaveText('0')
    await expect(part(page, 'board')).toBeFocused()
    await expect(part(page, 'swap')).toHaveCount(name === 'Power-ups' ? 1 : 0)
  }
  for (let step = 0; step < 3; step++) await page.goBack()
  await expectGame(page, classic)
  await expect(part(page, 'best')).toHaveText(String(classic.score))
})

test('a timed game ends after three minutes, and its review reaches the stats', async ({
  page,
}) => {
  await page.clock.install()
  await openGame(page, '/#timed?utm_source=chat')
  await expect(part(page, 'clock')).toHaveText('3:00')
  const game = await playMore(page, await sharedGame(page), 15)
  await page.clock.fastForward('03:00')
  await expect(part(page, 'overlay')).toContainText('Time is up')
  await expect(part(page, 'overlay')).toContainText(`${points(game)}, your best`)
  await page.getByRole('link', { name: 'Review' }).click()
  await expect(page).toHaveURL(`/replay/?review#${serialize(endGame(game))}`)

  const figure = `${Math.round(accuracy([...reviewGame(game)]))}%`
  const stats = await page.context().newPage()
  await expect(await expectListed(stats, 1)).toContainText(`${figure} accuracy`)
  await expect(stats.getByRole('img', { name: /^Accuracy/ })).toHaveAccessibleName(RegExp(figure))
})

test('the board has focus from the start, and the first tab stop leads back to it', async ({
  page,
}) => {
  await openGame(page)
  await expect(part(page, 'board')).toBeFocused()
  await page.getByRole('link', { name: '2048' }).focus()
  await page.keyboard.press('Shift+Tab')
  await expect(button(page, 'Skip to the board')).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(part(page, 'board')).toBeFocused()
  await button(page, 'New game').press('Enter')
  await expect(part(page, 'board')).toBeFocused()
})

test('until the page has loaded a widget holds focus, and keys play', async ({ page }) => {
  await page.route('**/icon.svg', () => {})
  await page.goto('/#daily=2020-01-02', { waitUntil: 'commit' })
  const holder = page.getByRole('progressbar', { name: 'Loading the game' })
  await expect(holder).toBeFocused()
  await part(page, 'tile').first().waitFor()
  await playMore(page, createGame({ seed: 'daily-2020-01-02' }), 3)
})

test('a broken position and damaged site data are survived', async ({ page }) => {
  await page.addInitScript(() => {
    localStorage.setItem('site:size', '{"rows":99')
    localStorage.setItem('site:recent:1', '[null,{"code":1}]')
  })
  await openGame(page, '/#from=1z434')
  await expect(page.getByRole('main').getByRole('alert')).toContainText('cut short')
  await button(page, 'Classic').click()
  expect(await gridIn(page)).toHaveLength(4)
})

/** The names of the controls on show that are under 44 px, or narrower than their words. */
function cutOrSmall(controls) {
  const pen = document.createElement('canvas').getContext('2d')
  const isCut = (control) => {
    if (!control.options) return control.scrollWidth > control.clientWidth
    const { font, paddingLeft, paddingRight } = getComputedStyle(control)
    const room = control.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight)
    pen.font = font
    return [...control.options].some(({ text }) => pen.measureText(text).width > room)
  }
  return controls
    .filter((control) => control.checkVisibility())
    .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44 || isCut(control))
    .map((control) => control.ariaLabel ?? control.textContent)
}

test.describe('by touch', () => {
  test.use(PHONE)

  test('swipes, the arrow buttons and undo play the game', async ({ page }) => {
    await openGame(page)
    let game = await sharedGame(page)
    for (const direction of ['left', 'up', 'right', 'down']) {
      await swipe(part(page, 'board'), direction)
      game = move(game, direction)
    }
    await expectGame(page, game)
    await button(page, 'New game').tap()
    await button(page, 'Undo').tap()
    await button(page, 'Settings').tap()
    await page.getByRole('switch', { name: 'Arrow buttons' }).tap()
    await button(page, 'Close').tap()
    await button(page, 'Move up').tap()
    await expectGame(page, move(game, 'up'))
  })

  test('at 375x667 the board comes first, and a swipe under it counts', async ({ page }) => {
    await page.setViewportSize({ width: 375, height: 667 })
    await openGame(page)
    for (const mode of ['Power-ups', 'Timed', 'Daily', 'Classic']) {
      await button(page, mode).tap()
      await expect(button(page, mode)).toHaveAttribute('aria-pressed', 'true')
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
  })

  test('Restore covers no mode, and does not move the board', async ({ page }) => {
    await page.setViewportSize({ width: 375, height: 667 })
    await openGame(page, '/#power-ups')
    await playMore(page, await sharedGame(page), 20)
    const board = await part(page, 'board').boundingBox()
    await button(page, 'New game').tap()
    const restore = await part(page, 'restore').boundingBox()
    const modes = await page.getByRole('group', { name: 'Mode' }).boundingBox()
    expect(restore.y + restore.height).toBeLessThanOrEqual(modes.y)
    expect(await part(page, 'board').boundingBox()).toEqual(board)
  })

  for (const [width, height] of [
    [320, 568],
    [667, 375],
  ]) {
    test(`at ${width}x${height} no control is cut or small`, async ({ page }) => {
      await page.setViewportSize({ width, height })
      await openGame(page)
      await expect(await tool(page, 'Autoplay')).toBeInViewport({ ratio: 1 })
      const faulty = await page
        .locator('header :is(a, button), main :is(button, select)')
        .evaluateAll(cutOrSmall)
      expect(faulty).toEqual([])
    })
  }
})

for (const [width, height] of [
  [320, 568],
  [667, 375],
  [768, 1024],
  [1280, 600],
  [1920, 1080],
]) {
  test(`the whole board is in view at ${width}x${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height })
    await openGame(page)
    for (const size of ['4x4', '8x3', '3x8']) {
      await page.getByLabel('Board size').selectOption(size)
      await expect(part(page, 'board')).toBeInViewport({ ratio: 0.999 })
    }
  })
}
