import { createGame, deserialize, getMoves, move, serialize } from '@2048/core'
import { playOn } from '../../packages/core/test/boards'
import { ARROWS, expectGame, gridIn, part, swipe } from '../board'
import { button, copiedBy, expect, openGame, PHONE, test } from './site'

const sharedGame = async (page) =>
  deserialize((await copiedBy(button(page, 'Share'))).split('#')[1]).value

async function press(page, directions) {
  for (const direction of directions) await page.keyboard.press(ARROWS[direction])
}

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

test.describe('the daily challenge', () => {
  test.use({ timezoneId: 'Pacific/Auckland' })

  test('goes by UTC, outlasts midnight, and has no undo, restart or solver', async ({ page }) => {
    await page.clock.setFixedTime('2030-01-02T23:59:00Z')
    await openGame(page)
    await page.clock.setFixedTime('2030-01-03T00:01:00Z')
    await button(page, 'Daily').click()
    const game = playOn(createGame({ seed: 'daily-2030-01-02' }), 5)
    await press(page, getMoves(game))
    await page.keyboard.type('uzr')
    await expectGame(page, game)
    await expect(page.getByRole('button', { name: /undo|new game|hint|autoplay/i })).toHaveCount(0)
    await page.reload()
    await expectGame(page, createGame({ seed: 'daily-2030-01-03' }))
  })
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
  await expect(part(page, 'score')).toHaveText(/\d{4}/, { timeout: 60_000 })
  await page.keyboard.press('r')
  await expect(part(page, 'best')).toHaveText('0')
  await expect(page.getByRole('region', { name: 'Recent games' }).getByRole('link')).toHaveCount(1)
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
    await button(page, 'Arrow buttons').tap()
    await button(page, 'Move up').tap()
    await expectGame(page, move(game, 'up'))
  })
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
