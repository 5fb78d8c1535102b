import {
  applyAction,
  createGame,
  endGame,
  move,
  legalMoves,
  rewind,
  serialize,
  toGrid,
} from '@2048/core'
import { readFileSync } from 'node:fs'
import { playOn } from '../../packages/core/test/boards'
import { ARROWS, expectGame, expectTilesOnCells, gridIn, part } from '../board'
import { alert, expectShown, scrubber } from './replay'
import { button, copiedBy, expect, EXPORT, FINISHED, FINISHED_CODE, openGame, test } from './site'

test('keys step, play, pause and scrub', async ({ page }) => {
  await page.goto(`/replay#${FINISHED_CODE}`)
  await expect(part(page, 'board')).toBeFocused()
  await button(page, 'First move').click()
  for (const key of ['Right', 'Right', 'Right', 'Left']) await page.keyboard.press(`Arrow${key}`)
  await expectShown(page, FINISHED, 2)

  await button(page, 'Next move').click()
  await page.keyboard.press('ArrowRight')
  await expectShown(page, FINISHED, 4)

  await part(page, 'board').press('Space')
  await expect(scrubber(page)).not.toHaveValue('4')
  await button(page, 'Pause').press('Enter')
  await expectShown(page, FINISHED, Number(await scrubber(page).inputValue()))

  await scrubber(page).press('Home')
  await page.getByLabel('Speed').selectOption('500')
  await button(page, 'Play').press('Enter')
  await expectShown(page, FINISHED, FINISHED.moveCount)
  await expect(button(page, 'Play')).toBeVisible()
})

test('the scrubber follows a drag through 20,000 moves', async ({ page }) => {
  let game = createGame({ size: 10, seed: 1 })
  for (let turn = 0; game.moveCount < 20_000; turn++)
    game = move(game, Object.keys(ARROWS)[(turn * 3 + (turn >> 1)) % 4])
  await page.goto(`/replay/#${serialize(game)}`)
  const box = await scrubber(page).boundingBox()
  await page.mouse.move(box.x + 8, box.y + box.height / 2)
  await page.mouse.down()
  await page.mouse.move(box.x + box.width * 0.9, box.y + box.height / 2, { steps: 40 })
  const at = Number(await scrubber(page).inputValue())
  expect(at).toBeGreaterThan(17_000)
  await expectShown(page, game, at)
})

test("Play from here outlasts a reload, and leaves the visitor's game alone", async ({ page }) => {
  await openGame(page)
  await page.keyboard.type('asdwas')
  const own = await gridIn(page)
  await page.goto(`/replay/#${FINISHED_CODE}`)
  await scrubber(page).fill('40')
  await button(page, 'Play from here').press('Enter')
  await expect(page).toHaveURL('/#continued')
  const position = rewind(FINISHED, 40)
  await expectGame(page, position)
  const [direction] = legalMoves(position)
  await page.keyboard.press(ARROWS[direction])
  await page.reload()
  await expectGame(page, move(position, direction))
  await button(page, 'Classic').click()
  await expect.poll(() => gridIn(page)).toEqual(own)
})

test('a bad link says what is wrong, and the box takes a code or a link', async ({ page }) => {
  await page.goto(`/replay/#${FINISHED_CODE.slice(0, -9)}`)
  await expect(alert(page)).toContainText('cut short. Copy the whole link')
  await page.goto('/replay/')
  const box = page.getByLabel('Code or link')
  await box.fill('<b>nonsense</b>')
  await box.press('Enter')
  await expect(alert(page)).toContainText('not a game code')
  await box.fill(` https://example.org/replay#${FINISHED_CODE} `)
  await box.press('Enter')
  await expectShown(page, FINISHED, FINISHED.moveCount)
  await page.goBack()
  await page.getByRole('link', { name: 'Watch an example' }).click()
  await expect(page.getByText('top tile 2048')).toBeVisible()
  await button(page, 'Review').click()
  await expect(page.getByRole('progressbar')).toBeVisible()
})

test('a shared replay opens on its result, names its game and offers the challenge', async ({
  page,
}) => {
  await page.goto(`/replay/#${FINISHED_CODE}`)
  await expectShown(page, FINISHED, FINISHED.moveCount)
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Classic 4 × 4')
  await expect(page.getByText(`${FINISHED.score.toLocaleString('en')} points in`)).toBeVisible()
  await page.getByRole('link', { name: /Beat this score/ }).click()
  await expect.poll(() => gridIn(page)).toEqual(toGrid(rewind(FINISHED, 0)))

  await page.goto(`/replay/#${serialize(playOn(createGame({ seed: 'daily-2020-01-02' }), 5))}`)
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Daily, Jan 2, 2020')
})

test('a link opens as a chat app has left it', async ({ page }) => {
  // The test's server has no page for an unknown address, as a static host has.
  await page.route('**/replay/%23*', (route) =>
    route.fulfill({ contentType: 'text/html', body: readFileSync(`${EXPORT}/404.html`) }),
  )
  for (const form of ['#CODE.', '#CODE)', '#CODE?utm_source=x', '%23CODE', '?review%23CODE']) {
    await page.goto('about:blank')
    await page.goto(`/replay/${form.replace('CODE', FINISHED_CODE)}`)
    await expectShown(page, FINISHED, FINISHED.moveCount)
  }
  await page.goto('/replay/')
  await page
    .getByLabel('Code or link')
    .fill(`Look: <https://example.org/replay/%23${FINISHED_CODE}>!`)
  await button(page, 'Open').click()
  await expectShown(page, FINISHED, FINISHED.moveCount)
  expect(await copiedBy(button(page, 'Copy link'))).toMatch(RegExp(`/replay/#${FINISHED_CODE}$`))
})

test('an arrow steps after a click on the background', async ({ page }) => {
  await page.goto(`/replay/?move=11#${FINISHED_CODE}`)
  await expectShown(page, FINISHED, 10)
  await page.mouse.click(4, 400)
  await page.keyboard.press('ArrowRight')
  await expectShown(page, FINISHED, 11)
})

test('a game with power-ups shows them, their charges and its ending', async ({ page }) => {
  const early = playOn(createGame({ seed: 1, moveLimit: 30, powerUps: { swap: 2, remove: 1 } }), 20)
  const [from] = early.tiles
  const to = early.tiles.find(({ value }) => value !== from.value)
  const swapped = applyAction(early, { type: 'swap', from, to })
  const game = endGame(playOn(applyAction(swapped, { type: 'remove', cell: from }), 5))
  await page.goto(`/replay/?review#${serialize(game)}`)
  await expect(part(page, 'caption')).toContainText('The round was ended.')
  await expect(part(page, 'moves-left')).toHaveText('3')
  await expect(page.getByText('Still to use: 1 swap, 0 removals')).toBeVisible()
  await expect(part(page, 'findings')).toContainText('of 25 moves')
  await expect(page.getByRole('link', { name: /Beat this score/ })).toBeVisible()

  await scrubber(page).fill('20')
  await expect(part(page, 'caption')).toHaveText(`Move 21 of 27 Swap: ${from.value}, ${to.value}`)
  await expect(page.locator('[data-picked=swap]')).toHaveCount(2)
  await button(page, 'Next move').click()
  await expectShown(page, game, 21)
  await expect(part(page, 'caption')).toHaveText(`Move 22 of 27 Remove: ${to.value}`)
  const ring = await page.locator('[data-picked=remove]').boundingBox()
  const place = `[data-row="${from.row}"][data-column="${from.column}"]`
  await expectTilesOnCells(page)
  const tile = await part(page, 'tile').and(page.locator(place)).boundingBox()
  expect(ring.x + ring.width / 2).toBeCloseTo(tile.x + tile.width / 2, 0)
  expect(ring.y + ring.height / 2).toBeCloseTo(tile.y + tile.height / 2, 0)
})

test('a link of 1,000,000 moves opens off the main thread, with progress', async ({ page }) => {
  const game = playOn(createGame({ size: 10, seed: 1 }), 1_000_000)
  expect(game.moveCount).toBe(1_000_000)
  const worker = page.waitForEvent('worker')
  await page.goto(`/replay/#${serialize(game)}`)
  await expect(page.getByRole('progressbar', { name: /long game/ })).toBeVisible()
  await worker
  await expect(page.getByText('in 1,000,000 moves')).toBeVisible({ timeout: 60_000 })
  await page.keyboard.press('ArrowLeft')
  await expectShown(page, game, 999_999)
})

test("a replay of today's daily gives no review or rehearsal until one's own try is over", async ({
  page,
}) => {
  await page.clock.setFixedTime('2030-01-02T12:00:00')
  const theirs = playOn(createGame({ seed: 'daily-2030-01-02' }), 20)
  const openReplay = () => page.goto(`/replay/?review&move=5#${serialize(theirs)}`)
  async function expectHeldBack() {
    await openReplay()
    await expect(page.getByText('open when your own try is over')).toBeVisible()
    await expect(button(page, 'Review').or(part(page, 'findings'))).toHaveCount(0)
    await expect(button(page, 'Play from here')).toBeDisabled()
    await expect(page.locator('main a[href*=solve]')).toHaveCount(0)
  }
  await expectHeldBack()
  await openGame(page, '/#daily')
  await page.keyboard.type('asd')
  await expectHeldBack()

  await openGame(page, '/#daily')
  await button(page, 'Finish').click()
  await button(page, 'Finish the daily').click()
  await part(page, 'overlay').waitFor()
  await openReplay()
  await expect(part(page, 'findings')).toContainText('of 20 moves')
  await expect(button(page, 'Play from here')).toBeEnabled()
})

test('a game with walls and Fibonacci is replayed and reviewed by its own rules', async ({
  page,
}) => {
  const walls = [{ row: 1, column: 1 }]
  const game = playOn(createGame({ seed: 1, merge: 'fibonacci', walls }), Infinity)
  await page.goto(`/replay/?review&move=21#${serialize(game)}`)
  await expectShown(page, game, 20)
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Fibonacci')
  await expect(part(page, 'findings')).toContainText(`of ${game.moveCount} moves`)
  await part(page, 'retry').first().click()
  await expect(part(page.getByRole('dialog'), 'wall')).toHaveCount(1)
  await page.keyboard.press('Escape')
  await scrubber(page).fill('20')
  await button(page, 'Play from here').click()
  await expectGame(page, rewind(game, 20))
  await expect(part(page, 'wall')).toHaveCount(1)
})
