import { createGame, getMoves, legalMoves, move, rewind, serialize } from '@2048/core'
import { playOn } from '../../packages/core/test/boards'
import { expectGame, part } from '../board'
import { chooseBoard, figure, playMore, press, sharedGame, standInForShareSheet } from './player'
import { button, copiedBy, expect, openGame, test } from './site'

const written = (number) => number.toLocaleString('en-US')

test('both players get one verdict, against the score that was sent', async ({ page, browser }) => {
  await openGame(page)
  await chooseBoard(page, '3 × 3')
  const sent = await playMore(page, await sharedGame(page), 8)
  const link = await copiedBy(button(page, 'Challenge a friend'))
  await playMore(page, sent, Infinity)

  const friend = await (await browser.newContext({ baseURL: link })).newPage()
  const sharedBy = await standInForShareSheet(friend)
  await openGame(friend, link)
  const deal = createGame(sent.options)
  await expectGame(friend, deal)
  const otherWay = legalMoves(deal).find((direction) => direction !== getMoves(sent)[0])
  await press(friend, [otherWay])
  let answer = await playMore(friend, move(deal, otherWay), 4)
  await expect(figure(friend, 'Friend')).toHaveText(String(rewind(sent, 5).score))
  const early = await sharedBy(button(friend, 'Send it back'))
  answer = await playMore(friend, answer, Infinity)

  const margin = `by ${written(Math.abs(answer.score - sent.score))} points`
  const [toFriend, toSender] =
    answer.score > sent.score ? ['You win', 'Your friend wins'] : ['Your friend wins', 'You win']
  const isDraw = answer.score === sent.score
  const card = part(friend, 'overlay')
  await expect(card).toContainText(isDraw ? 'a draw' : `${toFriend} ${margin}`)
  const reply = await sharedBy(button(card, 'Send it back'))
  await friend.context().close()

  await page.goto(link)
  await expect(page.getByRole('dialog', { name: 'Your own challenge' })).toContainText(
    `You sent ${sent.score} points`,
  )
  const results = page.getByRole('dialog', { name: 'Your friend has answered' })
  await page.goto(early.url)
  await expect(results).toContainText('still playing')
  await page.goto(reply.url)
  await expect(results).toContainText(isDraw ? 'a draw' : `${toSender} ${margin}`)
  await expect(figure(results, 'You')).toHaveText(written(sent.score))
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
