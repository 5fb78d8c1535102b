import { applyAction, createGame, rewind, serialize } from '@2048/core'
import { playOn } from '../../packages/core/test/boards'
import { expectGame, part } from '../board'
import { expectListed, figure, playMore, sharedGame, standInForShareSheet } from './player'
import { button, copiedBy, expect, openGame, test } from './site'

const written = (number) => number.toLocaleString('en-US')

test('a friend passes the score and finishes, both get one verdict, and a rematch is new', async ({
  page,
  browser,
}) => {
  await openGame(page, '/#timed&board=6x6')
  const sent = await playMore(page, await sharedGame(page), 8)
  const link = await copiedBy(button(page, 'Challenge a friend'))
  await playMore(page, sent, 20)

  const friend = await (await browser.newContext({ baseURL: link })).newPage()
  const sharedBy = await standInForShareSheet(friend)
  await openGame(friend, link)
  await expect(part(friend, 'clock')).toHaveText('3:00')
  await expect(figure(friend, 'To beat')).toHaveText(written(sent.score))
  await expect(button(friend, 'Send it back')).toBeDisabled()
  let answer = await playMore(friend, createGame(sent.options), 2)
  await expect(figure(friend, 'Friend')).toHaveText(String(rewind(sent, 2).score))
  const early = await sharedBy(button(friend, 'Send it back'))
  answer = await playMore(friend, answer, 18)
  await expect(friend.getByText(`You have beaten ${sent.score}!`)).toBeVisible()
  await button(friend, 'Finish').click()
  await button(friend, 'Finish the challenge').click()

  const margin = `by ${written(answer.score - sent.score)} points.`
  const card = part(friend, 'overlay')
  await expect(card).toContainText(`You win ${margin}`)
  const reply = await sharedBy(button(card, 'Send it back'))
  expect(reply.text).toContain(`${sent.score} points: ${written(answer.score)}.`)
  await expect(friend.getByText('That was your one try')).toBeVisible()
  await friend.context().close()

  await page.goto(link)
  await expect(page.getByRole('dialog', { name: 'Your own challenge' })).toContainText(
    `You sent ${sent.score} points`,
  )
  const results = page.getByRole('dialog', { name: 'Your friend has answered' })
  await page.goto(reply.url)
  await expect(results).toContainText(`Your friend wins ${margin}`)
  await page.goto('/stats/')
  await expect(page.getByRole('region', { name: 'Challenges' })).toContainText('Timed')
  await page.goto(early.url)
  await expect(results).toContainText(`Your friend wins ${margin}`)

  await button(results, 'Rematch').click()
  await expect(page).toHaveURL('/#timed&board=6x6')
  expect((await sharedGame(page)).options.seed).not.toBe(sent.options.seed)
  await expect(button(page, 'Challenge a friend')).toBeDisabled()
})

test('neither a closed share sheet nor one’s own replay makes a challenge', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.share = () => Promise.reject(new DOMException('Closed', 'AbortError'))
  })
  await page.clock.setFixedTime('2030-01-02T12:00')
  await openGame(page, '/#daily')
  const game = await playMore(page, createGame({ seed: 'daily-2030-01-02' }), 8)
  await button(page, 'Challenge a friend').click()
  await page.goto(`/replay/#${serialize(game)}`)
  await page.getByRole('link', { name: 'Beat this score' }).click()
  await expectGame(page, game)
  await expectListed(page, 1)
  await expect(page.getByRole('region', { name: 'Challenges' })).toHaveCount(0)
})

test('the target tile, far behind the friend, says what is left to beat', async ({ page }) => {
  const deal = createGame({ seed: 'a', target: 8 })
  const sent = playOn(deal, 60)
  let won = deal
  while (!won.won) won = playOn(won, 1)
  await openGame(page, `/#challenge=${serialize(sent)}`)
  await playMore(page, deal, won.moveCount)
  await expect(part(page, 'overlay')).toContainText(`${sent.score - won.score + 1} points to go`)
  await expect(part(page, 'overlay')).not.toContainText('You win')
})

test('a try that a power-up could still free is not over until it is finished', async ({
  page,
}) => {
  const deal = createGame({ seed: 'a', size: 3, powerUps: { remove: 1 } })
  const stuck = playOn(deal, Infinity)
  const sent = playOn(applyAction(stuck, { type: 'remove', cell: stuck.tiles[4] }), Infinity)
  expect(sent.score).toBeGreaterThan(stuck.score)
  await openGame(page, `/#challenge=${serialize(sent)}&by=1`)
  await playMore(page, deal, stuck.moveCount)
  await expect(figure(page, 'Friend')).toHaveText(String(stuck.score))
  await button(page, 'Finish').click()
  await button(page, 'Finish the challenge').click()
  await expect(part(page, 'overlay')).toContainText('Your friend wins')
  await page.reload()
  await expect(part(page, 'overlay')).toContainText('Your friend wins')
})
