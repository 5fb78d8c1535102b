import { endGame, rewind, serialize } from '@2048/core'
import { expect, test } from 'vitest'
import { openBrowser } from '../../test/browser'
import { branch, entry, fileText, played, progress } from '../../test/games'
import { verdictText } from '../games/challenge'

const sent = played('a', 15)
const playedOn = played('a')
const answer = endGame(branch(sent, 0, 35))
const margin = `by ${answer.score - sent.score} points.`

const verdicts = async (tab) =>
  (await tab.challenges()).map(({ sent, answers }) => answers.map((one) => verdictText(sent, one)))

function play(tab, from, to, notes = {}) {
  tab.noteProgress(progress(from, to, { mode: 'challenge', rival: serialize(sent), ...notes }))
}

/** Has sent a game, and played on to a higher score than the answer's. */
async function openSender() {
  const tab = await openBrowser()
  await tab.keepSent(sent)
  await tab.addGames([entry(playedOn)])
  return tab
}

test('both players get one verdict, against the score that was sent', async () => {
  expect(playedOn.score).toBeGreaterThan(answer.score)
  const friend = await openBrowser()
  await friend.openChallenge(sent)
  expect(await verdicts(friend)).toEqual([[]])
  play(friend, rewind(sent, 0), rewind(answer, 9))
  expect(await verdicts(friend)).toEqual([['You are still playing.']])
  play(friend, rewind(answer, 9), answer)
  expect((await friend.openChallenge(answer, sent)).answer.mine).toBe(true)
  expect(await verdicts(friend)).toEqual([[`You win ${margin}`]])

  const sender = await openSender()
  await sender.openChallenge(rewind(answer, 9), sent)
  expect(await verdicts(sender)).toEqual([['Your friend is still playing.']])
  await sender.openChallenge(answer, sent)
  await sender.openChallenge(rewind(answer, 9), sent)
  expect(await verdicts(sender)).toEqual([[`Your friend wins ${margin}`]])
})

test('each answer is kept, and trying one again does not change what was sent', async () => {
  const sender = await openSender()
  await sender.openChallenge(answer, sent)
  play(sender, rewind(sent, 0), branch(sent, 3), { rival: serialize(answer) })
  await sender.openChallenge(endGame(sent), sent)
  const [both, ...others] = await verdicts(sender)
  expect(both.sort()).toEqual(['It is a draw.', `Your friend wins ${margin}`])
  expect(others).toEqual([])
})

test('a link that does not say what it answers is told by whose deal it is', async () => {
  const sender = await openSender()
  expect(await sender.openChallenge(answer)).toMatchObject({
    challenge: { sent: { score: sent.score, mine: true } },
    answer: { score: answer.score, mine: false },
  })

  const unrecorded = await openBrowser()
  await unrecorded.addGames([entry(sent)])
  await unrecorded.openChallenge(answer)
  expect(await verdicts(unrecorded)).toEqual([[`Your friend wins ${margin}`]])
})

test('one’s own link is no friend’s challenge, and no answer', async () => {
  const tab = await openBrowser()
  await tab.addGames([entry(playedOn)])
  expect(await tab.openChallenge(sent)).toEqual({
    challenge: expect.objectContaining({
      sent: expect.objectContaining({ mine: true }),
      answers: [],
    }),
  })
})

test('an answer opened on a device that knows neither game names no player', async () => {
  const tab = await openBrowser()
  await tab.openChallenge(answer, sent)
  expect(await verdicts(tab)).toEqual([[`The answer wins ${margin}`]])
})

test('the one try at a daily answers every friend who sends it, and stands if it is deleted', async () => {
  const tab = await openBrowser()
  const own = played('daily-2030-01-02')
  await tab.openChallenge(branch(own, 0, 5))
  await tab.addGames([entry(own, { mode: 'daily' })])
  await tab.openChallenge(branch(own, 1, 9))
  await tab.deleteGame((await tab.games())[0].id)
  await tab.addGames([entry(branch(own, 2), { mode: 'daily', startedAt: 5000 })])
  const record = { day: '2030-01-02', answers: [{ mine: true, code: serialize(own) }] }
  expect(await tab.challenges()).toMatchObject([record, record])
})

test('challenges go through a file whole, and a second import doubles none', async () => {
  const sender = await openSender()
  await sender.openChallenge(answer, sent)
  await sender.openChallenge(played('b', 30))
  const [challenges, file] = [await sender.challenges(), await sender.exported()]
  const other = await openBrowser()
  expect(await other.take(file)).toMatchObject({ challenges: 2 })
  expect(await other.take(file)).toMatchObject({ challenges: 0 })
  expect(await other.challenges()).toEqual(expect.arrayContaining(challenges))
})

test('a damaged challenge is refused with its number and cause', async () => {
  const attempt = (game) => ({ code: serialize(game), mine: false, at: 1 })
  const challenges = [
    null,
    { sent: attempt(sent) },
    { sent: attempt(sent), answers: [attempt(played('b', 3))] },
    { sent: attempt(sent), answers: [attempt(answer)] },
  ]
  const file = JSON.stringify({ ...JSON.parse(fileText([])), version: 2, challenges })
  expect(await (await openBrowser()).take(file)).toMatchObject({
    challenges: 1,
    refused: [
      'Challenge 1: It has no game code.',
      'Challenge 2: Its “answers” are missing or damaged.',
      'Challenge 3: An answer had other tiles.',
    ],
  })
})
