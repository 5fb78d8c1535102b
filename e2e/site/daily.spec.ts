import { createGame, deserialize, getMoves, rewind, serialize } from '@2048/core'
import { expectGame, part } from '../board'
import { figure, playMore, points, press, standInForShareSheet } from './player'
import { button, copiedBy, expect, openGame, test } from './site'

const dailyOf = (day) => createGame({ seed: `daily-${day}` })

/** The daily of 2030-01-02, up to the move that makes 2048. */
const WON_DAILY = deserialize(
  '1z369zdaily01yy00j2030y00j01y00j02z947zCwtnbfJ03LApjUG4sUHn9EuDnNsMI9ncB2A00V5C3gCw6IcKn8Rbxbox36kcfEQ8ROryXnFEw1OPZ7GR5cT15Ff1kNY0SJ4nXd0Kgmito0OOJrmuGcFFOwU0FOJdjL6o7Q7koCDOccXP6lyiwLh7GhEQnV63UsPu3BT3jG0q25ERypA1KNhrvBDVMhZwAKKnmBc507ROu3p9aDMYRKIeC7lYs1QiKbNnH2E3cOY2PSgqWhG5CrhGaGbXvInL70ZYMZt44CRr4O6k2cFD5455uPkS1bHc81k5KT1nMp44COMS555agX405o1DekrKL8Y8gI4075KJw5a6YxgA4eAWNL',
).value

async function finish(page) {
  await button(page, 'Finish').click()
  await button(page, 'Finish the daily').click()
  await expect(part(page, 'overlay')).toContainText('You finished early')
}

test.use({ timezoneId: 'America/Los_Angeles' })

test('it is the player’s own date, and a try outlasts midnight and counts', async ({ page }) => {
  await page.clock.install({ time: '2030-01-02T23:50:00-08:00' })
  await openGame(page, '/#daily')
  let game = await playMore(page, dailyOf('2030-01-02'), 5)
  await page.keyboard.type('uzr')
  await expectGame(page, game)
  await expect(button(page, 'Share')).toBeVisible()
  await expect(page.getByRole('button', { name: /undo|new game|hint|autoplay/i })).toHaveCount(0)
  await page.clock.fastForward('11:00')
  await finish(page)
  await expect(figure(page, 'Streak')).toHaveText('1')

  await button(page, 'Go to today’s daily').click()
  game = await playMore(page, dailyOf('2030-01-03'), 12)
  await finish(page)
  await expect(figure(page, 'Streak')).toHaveText('2')
  await expect(part(page, 'overlay')).toContainText('Next daily in 23 h')

  const lines = (await copiedBy(button(part(page, 'overlay'), 'Share result'))).split('\n')
  expect(lines).toEqual([
    '2048 daily, Jan 3, 2030',
    expect.stringMatching(`^${points(game)}, top tile \\d+, 2 days in a row$`),
    ...Array(4).fill(expect.stringMatching(/^[⬛⬜🟦]{4}$/u)),
    new URL('/#daily=2030-01-03', page.url()).href,
  ])
})

test('making 2048 counts, and the card has the moves, the records and Share', async ({ page }) => {
  await page.clock.setFixedTime('2030-01-02T12:00:00-08:00')
  const sharedBy = await standInForShareSheet(page)
  const before = rewind(WON_DAILY, WON_DAILY.moveCount - 1)
  const save = JSON.stringify({ version: 1, code: serialize(before), ranked: true })
  await page.addInitScript((text) => {
    localStorage.setItem('g2048:["daily",4,2048,0.1,2,0,"daily-2030-01-02",null]:game', text)
  }, save)
  await openGame(page, '/#daily')
  await press(page, getMoves(WON_DAILY).slice(-1))
  await expect(figure(page, 'Streak')).toHaveText('1')
  await expect(part(page, 'card')).toContainText(
    `${WON_DAILY.score.toLocaleString('en-US')}Keep playing947 moves New best First win`,
  )
  const { text } = await sharedBy(button(part(page, 'overlay'), 'Share result'))
  expect(text).toContain(`${points(WON_DAILY)}, top tile 2048`)
})

test('a past day adds no streak, and its mark shows in forced colours', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' })
  await page.clock.setFixedTime('2030-01-03T12:00:00-08:00')
  await openGame(page, '/#daily')
  await button(page, 'Past days').click()
  await expect(page.getByRole('link', { name: 'Jan 4, 2030' })).toHaveCount(0)
  await page.getByRole('link', { name: 'Jan 2, 2030: Not played' }).click()
  await expect(page.getByText('too late for your streak')).toBeVisible()
  const game = await playMore(page, dailyOf('2030-01-02'), 12)
  await finish(page)

  await button(page, 'Past days').click()
  await expect(page.getByRole('link', { name: `Played later, ${points(game)}` })).toBeVisible()
  await expect(figure(page, 'Streak')).toHaveText('0')
  // An unplayed day, and the legend's three marks.
  const looks = await page.locator('dialog :is([aria-current], i)').evaluateAll((marks) =>
    marks.map((mark) => {
      const { backgroundColor, borderTop } = getComputedStyle(mark)
      return `${backgroundColor.startsWith('rgb(0')} ${borderTop}`
    }),
  )
  expect(new Set(looks).size).toBe(4)
})
