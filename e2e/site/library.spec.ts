import { createGame, legalMoves, move, serialize, undo } from '@2048/core'
import { playOn } from '../../packages/core/test/boards'
import { expectGame, gridIn, part } from '../board'
import {
  alertIn,
  boardButton,
  expectListed,
  fixture,
  playMore,
  points,
  press,
  sharedGame,
} from './player'
import { button, expect, FINISHED_CODE, openGame, test } from './site'

const resume = (row) => row.getByRole('link', { name: 'Resume' }).click()
const withMoves = (rows, moves) => rows.filter({ hasText: RegExp(`·\\s${moves}\\smoves`) })

test('a replaced game resumes with its rank, and is marked for its undo', async ({ page }) => {
  await openGame(page)
  const before = await playMore(page, await sharedGame(page), 12)
  await page.keyboard.type('urasd')
  await resume(withMoves(await expectListed(page, 2), 11).filter({ hasText: 'Undo' }))
  const game = await playMore(page, undo(before), 20)
  await expect(part(page, 'best')).toHaveText(String(game.score))
  await expect(page).toHaveURL('/')
  await expect((await expectListed(page, 2)).first()).toContainText(points(game))
})

test('a replaced timed game resumes with the time that it had left', async ({ page }) => {
  await page.clock.install()
  await openGame(page, '/#timed')
  let game = await playMore(page, await sharedGame(page), 12)
  await page.clock.fastForward('02:00')
  await expect(part(page, 'clock')).toHaveText(/^(1:00|0:\d\d)$/)
  await page.keyboard.type('rasd')
  await resume(withMoves(await expectListed(page, 2), 12))
  game = await playMore(page, game, 10)
  await page.reload()
  game = await playMore(page, game, 5)
  await expect(part(page, 'clock')).toHaveText(/^(1:00|0:\d\d)$/)
  await page.clock.fastForward('01:00')
  await expect(part(page, 'overlay')).toContainText(`${game.moveCount} moves New best`)
})

test('every side game is kept, a look at one is not, and Classic leaves a way back', async ({
  page,
}) => {
  const position = playOn(createGame({ seed: 'a friend' }), 20)
  await openGame(page, `/#from=${FINISHED_CODE}`)
  await expect(part(page, 'overlay')).toBeVisible()
  const games = []
  for (const [way, moves] of [2, 4].entries()) {
    const direction = legalMoves(position)[way]
    await page.goto('/replay/')
    await openGame(page, `/#from=${serialize(position)}`)
    await expectGame(page, position)
    await press(page, [direction])
    games.push(await playMore(page, move(position, direction), moves))
  }
  await button(page, 'Classic').click()
  await button(page, 'Back to the side game').click()
  await expectGame(page, games[1])
  await resume(withMoves(await expectListed(page, 2), 23))
  await playMore(page, games[0], 1)
  await expect(await expectListed(page, 2)).toContainText([/24\smoves/, /25\smoves/])
})

test('two tabs lose nothing, and the stats page follows them', async ({ page, context }) => {
  const [second, stats] = [await context.newPage(), await context.newPage()]
  const rows = await expectListed(stats, 0)
  await openGame(page)
  await openGame(second, '/#power-ups')
  const deals = [await sharedGame(page), await sharedGame(second)]
  const [classic] = await Promise.all([playMore(page, deals[0], 14), playMore(second, deals[1], 9)])
  await expect(withMoves(rows, 14)).toHaveCount(1)
  await button(second, 'Classic').click()
  await playMore(second, classic, 2)
  await expect(rows).toContainText([/16\smoves/, /9\smoves/])
})

test('what the first release stored opens whole', async ({ page }) => {
  await page.clock.setFixedTime('2030-01-03T20:00:00Z')
  await page.goto('/lab/')
  const stored = JSON.parse(fixture('released-storage.json'))
  await page.evaluate((entries) => void Object.assign(localStorage, entries), stored)
  await openGame(page)
  await expect(boardButton(page)).toHaveText('3 × 5')
  await expect(part(page, 'pad')).toBeVisible()
  await expect(part(page, 'best')).toHaveText('76')
  await openGame(page, `/#from=${FINISHED_CODE}`)
  const rows = await expectListed(page, 8)
  await expect(page.getByRole('row', { name: 'Classic 4 × 4' })).toContainText('1,284')
  await resume(rows.filter({ hasText: 'Daily' }))
  await expectGame(page, playOn(createGame({ seed: 'daily-2030-01-03' }), 25))
})

test('the alert about saving clears when saving works again', async ({ page }) => {
  await openGame(page)
  await page.evaluate(() => {
    const { setItem } = Storage.prototype
    window.makeRoom = () => (Storage.prototype.setItem = setItem)
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError')
    }
  })
  await page.keyboard.type('asd')
  await expect(alertIn(page)).toContainText('not being saved')
  await page.evaluate(() => void window.makeRoom())
  await page.keyboard.type('wasd')
  await expect(alertIn(page)).toHaveCount(0)
})

test('with IndexedDB blocked, play goes on, the pages say so, and nothing is lost', async ({
  page,
  context,
}) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Blocked', 'SecurityError')
    }
  })
  await openGame(page)
  await expect(alertIn(page)).toContainText('your stats are not being kept')
  await page.keyboard.type('asdrasd')
  const grid = await gridIn(page)
  await page.reload()
  await expect.poll(() => gridIn(page)).toEqual(grid)
  await page.goto('/stats/')
  await expect(alertIn(page)).toContainText('blocked or full')
  await expectListed(await context.newPage(), 2)
})
