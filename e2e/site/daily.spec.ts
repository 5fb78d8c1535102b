import { createGame, serialize } from '@2048/core'
import { expectGame, part } from '../board'
import { alertIn, expectListed, playMore, points } from './player'
import { button, copiedBy, expect, openGame, test } from './site'

const dailyOf = (day) => createGame({ seed: `daily-${day}` })
const streakIn = (page) => page.locator('dt:text-is("Streak") + dd')

async function finish(page) {
  await button(page, 'Finish').click()
  await button(page, 'Finish the daily').click()
  await expect(part(page, 'overlay')).toContainText('You finished early')
}

test.use({ timezoneId: 'America/Los_Angeles' })

test('after midnight UTC it is today’s, with no undo, restart or solver', async ({ page }) => {
  await page.clock.setFixedTime('2030-01-02T23:59:00Z')
  await openGame(page)
  await page.clock.setFixedTime('2030-01-03T00:01:00Z')
  await button(page, 'Daily').click()
  const game = await playMore(page, dailyOf('2030-01-03'), 5)
  await page.keyboard.type('uzr')
  await expectGame(page, game)
  await expect(page.getByText('Next in 23 h 59 min')).toBeVisible()
  await expect(button(page, 'Share')).toBeVisible()
  await expect(page.getByRole('button', { name: /undo|new game|hint|autoplay/i })).toHaveCount(0)
  // In Los Angeles it is still the 2nd.
  await expect(await expectListed(page, 1)).toHaveText(/Daily,\sJan\s3,\s2030\s·\s5\smoves/)
})

test('midnight replaces a daily that was not begun', async ({ page }) => {
  await page.clock.install({ time: '2030-01-02T23:50:00Z' })
  await openGame(page, '/#daily')
  await expectGame(page, dailyOf('2030-01-02'))
  await page.clock.fastForward('11:00')
  await playMore(page, dailyOf('2030-01-03'), 5)
})

test('a try outlasts midnight and a reload, counts, and leads on to today’s', async ({ page }) => {
  await page.clock.install({ time: '2030-01-02T23:50:00Z' })
  await openGame(page, '/#daily')
  let game = await playMore(page, dailyOf('2030-01-02'), 5)
  await page.clock.fastForward('11:00')
  await expect(button(page, 'Go to today’s daily')).toBeVisible()
  await button(page, 'Daily').click()
  game = await playMore(page, game, 2)
  await page.reload()
  await playMore(page, game, 2)
  await finish(page)
  await expect(streakIn(page)).toHaveText('1')

  await button(page, 'Go to today’s daily').click()
  game = await playMore(page, dailyOf('2030-01-03'), 12)
  await finish(page)
  await expect(streakIn(page)).toHaveText('2')
  await expect(part(page, 'overlay')).toContainText('Next daily in 23 h')

  const lines = (await copiedBy(button(part(page, 'overlay'), 'Share result'))).split('\n')
  expect(lines).toEqual([
    '2048 daily, Jan 3, 2030',
    expect.stringMatching(`^${points(game)}, top tile \\d+, 2 days in a row$`),
    ...Array(4).fill(expect.stringMatching(/^[⬛⬜🟦]{4}$/u)),
    new URL('/#daily=2030-01-03', page.url()).href,
  ])
})

test('a past day can be played, adds no streak, and shares through the sheet', async ({ page }) => {
  await page.addInitScript(() => (navigator.share = async (data) => (window.shared = data)))
  await page.clock.setFixedTime('2030-01-03T12:00:00Z')
  await openGame(page, '/#daily')
  await button(page, 'Past days').click()
  await expect(page.getByRole('link', { name: 'Jan 4, 2030' })).toHaveCount(0)
  await page.getByRole('link', { name: 'Jan 2, 2030: Not played' }).click()
  await expect(page.getByText('too late for your streak')).toBeVisible()
  const game = await playMore(page, dailyOf('2030-01-02'), 12)
  await finish(page)
  await button(part(page, 'overlay'), 'Share result').click()
  expect(await page.evaluate(() => window.shared.text)).toContain(points(game))

  await button(page, 'Past days').click()
  await expect(page.getByRole('link', { name: `Played later, ${points(game)}` })).toBeVisible()
  await expect(streakIn(page)).toHaveText('0')
})

test('a day that is yet to come, or is none, says so', async ({ page }) => {
  await page.clock.setFixedTime('2030-01-03T12:00:00Z')
  for (const [day, cause] of [
    ['2030-01-04', 'not open yet'],
    ['2030-02-30', 'no date'],
  ]) {
    await openGame(page, `/#daily=${day}`)
    await expect(alertIn(page)).toContainText(cause)
    await expectGame(page, dailyOf('2030-01-03'))
  }
})

test('the live position gets no hint until the try is over', async ({ page }) => {
  await page.clock.setFixedTime('2030-01-03T12:00:00Z')
  await openGame(page, '/#daily')
  const game = await playMore(page, dailyOf('2030-01-03'), 5)
  await page.goto('/lab/')
  await openGame(page, `/#from=${serialize(game)}`)
  await expect(alertIn(page)).toContainText('once your try is over')
  await finish(page)
  await expect(button(page, 'Hint')).toHaveCount(0)

  await page.goto('/lab/')
  await openGame(page, `/#from=${serialize(game)}`)
  await button(page, 'Hint').click()
  await expect(part(page, 'hint-arrow')).toBeVisible()
})
