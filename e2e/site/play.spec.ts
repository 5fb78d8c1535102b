import { createGame, endGame, getMoves, legalMoves, move, serialize, undo } from '@2048/core'
import { accuracy, reviewGame } from '@2048/core/solver'
import { playOn } from '../../packages/core/test/boards'
import { expectGame, gridIn, part, swipe } from '../board'
import {
  alertIn,
  boardButton,
  chooseBoard,
  expectListed,
  playMore,
  press,
  sharedGame,
  standInForShareSheet,
} from './player'
import { button, expect, openGame, PHONE, test } from './site'

test("a seeded game, played to its end with no click, has the engine's board and score", async ({
  page,
}) => {
  await page.clock.setFixedTime('2030-01-02T12:00')
  await openGame(page, '/#daily')
  const game = playOn(createGame({ seed: 'daily-2030-01-02' }), Infinity)
  await press(page, getMoves(game))
  await expectGame(page, game)
  await expect(part(page, 'overlay')).toContainText('Game over')

  const recent = page
    .getByRole('region', { name: 'Recent games' })
    .getByRole('listitem')
    .getByRole('link')
  await expect(recent).toContainText(`${game.score.toLocaleString('en-US')} points`)
  await expect(recent).toContainText(
    `Top tile ${Math.max(...game.tiles.map(({ value }) => value))}`,
  )
  await recent.click()
  await expect(page).toHaveURL(`/replay/#${serialize(game)}`)
})

test('each board keeps its game and best, and the choice outlasts a reload', async ({ page }) => {
  await openGame(page)
  const square = await playMore(page, await sharedGame(page), 15)
  await chooseBoard(page, '3 × 5')
  await expect(part(page, 'best')).toHaveText('0')
  await page.reload()
  await expect(part(page, 'board')).toHaveAttribute('data-columns', '5')
  await chooseBoard(page, '4 × 4')
  await expect(part(page, 'best')).toHaveText(String(square.score))
  // The arrows are the game's again.
  await playMore(page, square, 2)
})

test('a board with other rules is linked, played and sent as a challenge', async ({ page }) => {
  await openGame(page, '/#board=fibonacci')
  expect((await playMore(page, await sharedGame(page), 5)).options.merge).toBe('fibonacci')
  await chooseBoard(page, 'Cross')
  await button(page, 'Timed').click()
  await expect(page).toHaveURL('/#timed&board=cross')
  const game = await playMore(page, await sharedGame(page), 5)
  await openGame(
    page,
    `/#challenge=${serialize(playOn(createGame({ ...game.options, seed: 'a' }), 9))}`,
  )
  await expect(page.getByText('One try to')).toBeVisible()
  await expect(part(page, 'wall')).toHaveCount(16)
})

test('the chosen tile set shows, with its ladder, and Share offers a picture', async ({ page }) => {
  const sharedBy = await standInForShareSheet(page)
  await page.addInitScript(() => localStorage.setItem('site:settings:1', '{"tileSet":"letters"}'))
  await openGame(page)
  await expect(part(page, 'tile').first()).toHaveText(/^[AB]$/)
  await expect(part(page, 'swatch')).toContainText(['A', 'B', 'C'])
  await button(page, 'Share a picture').click()
  await expect(page.getByRole('img', { name: 'The board, with 0 points' })).toBeVisible()
  const shared = await sharedBy(button(page, 'Share the picture'))
  expect(shared).toEqual({ files: ['image/png'] })
})

test('a side game from a link with a query goes on after a reload', async ({ page }) => {
  const position = playOn(createGame({ seed: 'a friend' }), 20)
  await openGame(page, `/?fbclid=x#from=${serialize(position)}`)
  const game = await playMore(page, position, 3)
  await expect(page).toHaveURL('/?fbclid=x#continued')
  await page.reload()
  await expectGame(page, game)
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
  await expect(part(page, 'score')).toHaveText(/\d,\d{3}/, { timeout: 60_000 })
  await expect(page.getByText('Autoplay used')).toBeVisible()
  await page.keyboard.press('r')
  await expect(part(page, 'best')).toHaveText('0')
  await expect(
    page.getByRole('region', { name: 'Recent games' }).getByRole('listitem').getByRole('link'),
  ).toHaveCount(1)
  await expect(page.getByText('Autoplay used')).toBeHidden()
  await expect(await expectListed(page, 1)).toContainText(/Hints\s+Autoplay/)
})

test('a size chosen in a second tab leaves the first as it is', async ({ page, context }) => {
  await openGame(page)
  const game = await playMore(page, await sharedGame(page), 3)
  const second = await context.newPage()
  await openGame(second)
  await chooseBoard(second, '5 × 5')
  await playMore(page, game, 1)
  await page.reload()
  await expect(part(page, 'tile').first()).toBeVisible()
  await expect(boardButton(page)).toHaveText('4 × 4')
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

/** The shortest play from `start` that scores exactly four points. */
function scoreFour(start) {
  const games = [start]
  for (const game of games) {
    if (game.score === 4) return game
    if (game.score < 4) games.push(...legalMoves(game).map((way) => move(game, way)))
  }
}

test('a score that only equals the best is no new best', async ({ page }) => {
  await page.clock.install()
  await openGame(page, '/#timed')
  for (const [index, record] of [['New best'], []].entries()) {
    const game = scoreFour(await sharedGame(page))
    await part(page, 'board').focus()
    await press(page, getMoves(game))
    await expectGame(page, game)
    await page.clock.fastForward('03:00')
    await expect(part(page, 'overlay')).toBeVisible()
    // The card reads the library when this list does.
    await expect(
      page.getByRole('region', { name: 'Recent games' }).getByRole('listitem'),
    ).toHaveCount(index + 1)
    await expect(part(page, 'overlay').locator('strong')).toHaveText(record)
    await button(page, 'Try again').click()
  }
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
  await expect(part(page, 'overlay')).toContainText('15 moves New best')
  await page.getByRole('link', { name: 'Review' }).click()
  await expect(page).toHaveURL(`/replay/?review#${serialize(endGame(game))}`)

  const figure = `${Math.round(accuracy([...reviewGame(game)]))}%`
  const stats = await page.context().newPage()
  await expect(await expectListed(stats, 1)).toContainText(`${figure} accuracy`)
  await expect(stats.getByRole('img', { name: /^Accuracy/ })).toHaveAccessibleName(RegExp(figure))
})

test('a timed game rests behind How to play, and Ctrl+Z undoes', async ({ page }) => {
  await page.clock.install()
  await openGame(page, '/#timed')
  const game = await playMore(page, await sharedGame(page), 5)
  await button(page, 'How to play').click()
  await page.getByRole('dialog').waitFor()
  await page.clock.fastForward('05:00')
  await page.keyboard.press('Escape')
  await expect(part(page, 'board')).toBeFocused()
  await expect(page.getByRole('progressbar')).toHaveCount(0)
  await page.keyboard.press('Control+z')
  await expectGame(page, undo(game))
  await page.keyboard.press('Control+Shift+Z')
  await playMore(page, game, 1)
  await button(page, 'Settings').click()
  await button(page, 'Close').click()
  await expect(part(page, 'board')).toBeFocused()
  await chooseBoard(page, '5 × 5')
  await expect(part(page, 'clock')).toHaveText('3:00')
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

test('damaged data is survived, and a damaged save gets plain words', async ({ page }) => {
  await page.addInitScript(() => {
    localStorage.setItem('site:size', '{"rows":99')
    localStorage.setItem('site:recent:1', '[null,{"code":1}]')
    localStorage.setItem('g2048:["classic",4,2048,0.1,2,0,null,null]:game', '{"version":1,')
  })
  await openGame(page)
  await expect(alertIn(page)).toHaveText(/^Some of what this board had saved could not be read\./)
  expect(await gridIn(page)).toHaveLength(4)
})

test.describe('by touch', () => {
  test.use(PHONE)

  test('the second tap of a double tap in a menu presses nothing behind it', async ({ page }) => {
    await openGame(page)
    await boardButton(page).tap()
    await page.evaluate(() => {
      window.pressed = []
      document.querySelector('main').addEventListener('click', () => window.pressed.push('page'))
    })
    // Both in the page, since a busy machine could put seconds between two of Playwright's.
    await button(page, 'Cross').evaluate((cross) => {
      const tap = () =>
        new MouseEvent('click', { bubbles: true, detail: 1, clientX: 9, clientY: 9 })
      cross.dispatchEvent(tap())
      document.querySelector('[data-2048="restart"]').dispatchEvent(tap())
    })
    await expect(boardButton(page)).toHaveText('Cross')
    expect(await page.evaluate(() => window.pressed)).toEqual([])
  })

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
})
