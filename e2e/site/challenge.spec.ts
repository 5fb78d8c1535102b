import { createGame, getMoves, legalMoves, move, rewind, serialize } from '@2048/core'
import { playOn } from '../../packages/core/test/boards'
import { expectGame, part } from '../board'
import { alertIn, expectListed, playMore, press, sharedGame } from './player'
import { button, copiedBy, expect, openGame, test } from './site'

const figure = (scope, name) => scope.locator(`dt:text-is("${name}") + dd`)

test('a challenge deals the same game, races the sender, and comes back', async ({
  page,
  browser,
}) => {
  await openGame(page)
  await page.getByLabel('Board size').selectOption('3x3')
  await page.getByLabel('Board size').blur()
  const sent = await playMore(page, await sharedGame(page), Infinity)
  const link = await copiedBy(button(page, 'Challenge a friend'))

  const friend = await (await browser.newContext({ baseURL: link })).newPage()
  await openGame(friend, link)
  const deal = createGame(sent.options)
  await expectGame(friend, deal)
  const otherWay = legalMoves(deal).find((direction) => direction !== getMoves(sent)[0])
  await press(friend, [otherWay])
  let answer = await playMore(friend, move(deal, otherWay), 7)
  await expect(figure(friend, 'Friend')).toHaveText(String(rewind(sent, 8).score))
  await friend.reload()
  answer = await playMore(friend, answer, Infinity)

  const card = part(friend, 'overlay')
  await expect(figure(card, 'You')).toHaveText(answer.score.toLocaleString('en-US'))
  await expect(figure(card, 'Friend')).toHaveText(sent.score.toLocaleString('en-US'))
  const reply = await copiedBy(button(card, 'Send it back'))
  await expect(await expectListed(friend, 1)).toContainText(/Challenge\s3/)
  await expect(figure(friend, 'Games')).toHaveText('0')
  await friend.context().close()

  await page.goto(reply)
  const results = page.getByRole('dialog', { name: 'Your friend has answered' })
  await expect(figure(results, 'You')).toHaveText(sent.score.toLocaleString('en-US'))
  await expect(figure(results, 'Friend')).toHaveText(answer.score.toLocaleString('en-US'))
})

test('a challenge that is cut short says so, over the player’s own game', async ({ page }) => {
  await openGame(page, '/#challenge=1z434')
  await expect(alertIn(page)).toContainText('cut short')
  await expect(button(page, 'Classic')).toHaveAttribute('aria-pressed', 'true')
})

test('a challenge to the daily is the one try at it', async ({ page }) => {
  await page.clock.setFixedTime('2030-01-03T12:00:00Z')
  const deal = createGame({ seed: 'daily-2030-01-03' })
  await openGame(page, `/#challenge=${serialize(playOn(deal, 50))}`)
  const game = await playMore(page, deal, 9)
  await expect(figure(page, 'Friend')).toHaveText(String(game.score))
  await button(page, 'Daily').click()
  await expectGame(page, game)
})
