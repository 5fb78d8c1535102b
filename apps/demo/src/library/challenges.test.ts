import { endGame, parseLink, rewind, serialize } from '@2048/core'
import { expect, test } from 'vitest'
import { openBrowser } from '../../test/browser'
import { branch, entry, fileText, played, progress } from '../../test/games'
import { verdictText } from '../games/challenge'
import { gameTextOf } from '../games/challenge-link'

const sent = played('a', 15)
const BY_FRIEND = { game: sent, by: 'f1' }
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
  const own = { game: sent, by: tab.playerId() }
  await tab.openChallenge(own)
  await tab.addGames([entry(playedOn)])
  return { ...tab, own, openAnswer: (game) => tab.openChallenge(own, game) }
}

test('both players get one verdict, against the score that was sent', async () => {
  expect(playedOn.score).toBeGreaterThan(answer.score)
  const friend = await openBrowser()
  await friend.openChallenge(BY_FRIEND)
  expect(await verdicts(friend)).toEqual([[]])
  play(friend, rewind(sent, 0), rewind(answer, 9))
  expect(await verdicts(friend)).toEqual([['You are still playing.']])
  play(friend, rewind(answer, 9), answer)
  expect((await friend.openChallenge(BY_FRIEND, answer)).answer.mine).toBe(true)
  expect(await verdicts(friend)).toEqual([[`You win ${margin}`]])

  const sender = await openSender()
  await sender.openAnswer(rewind(answer, 9))
  expect(await verdicts(sender)).toEqual([['Your friend is still playing.']])
  await sender.openAnswer(answer)
  expect((await sender.openAnswer(rewind(answer, 9))).answer.code).toBe(serialize(answer))
  expect(await verdicts(sender)).toEqual([[`Your friend wins ${margin}`]])
})

test('an answer has won as soon as it passes the score', async () => {
  const sender = await openSender()
  const ahead = rewind(answer, answer.moveCount - 1)
  await sender.openAnswer(ahead)
  expect(await verdicts(sender)).toEqual([
    [`Your friend wins by ${ahead.score - sent.score} points so far.`],
  ])
})

test('each answer is kept, and playing the deal again does not change what was sent', async () => {
  const sender = await openSender()
  await sender.openAnswer(answer)
  play(sender, rewind(sent, 0), branch(sent, 3))
  await sender.openAnswer(endGame(sent))
  const [both, ...others] = await verdicts(sender)
  expect(both.sort()).toEqual(['It is a draw.', `Your friend wins ${margin}`])
  expect(others).toEqual([])
})

test('a challenge is its sender’s, whatever turns the library holds', async () => {
  const tab = await openBrowser()
  const isMine = async (link) => (await tab.openChallenge(link)).challenge.sent.mine
  expect(await isMine({ game: played('b', 9), by: tab.playerId() })).toBe(true)
  await tab.addGames([entry(playedOn)])
  expect(await isMine(BY_FRIEND)).toBe(false)
})

test('a challenge is still the player’s own on a device that has imported it', async () => {
  const sender = await openSender()
  const file = await sender.exported()
  const other = await openBrowser()
  await other.take(file)
  await other.openChallenge(sender.own, answer)
  expect(await verdicts(other)).toEqual([[`Your friend wins ${margin}`]])
})

test('a friend’s replay stays theirs after a side game, and one’s own is no challenge', async () => {
  const tab = await openBrowser()
  await tab.addGames([entry(played('a', 16), { mode: 'position' }), entry(played('b', 30))])
  expect(await tab.openChallenge({ game: played('b', 20), isReplay: true })).toBeUndefined()
  await tab.openChallenge({ game: sent, isReplay: true })
  expect(await tab.challenges()).toMatchObject([{ sent: { code: serialize(sent), mine: false } }])
})

test('the replay of an answer that was finished early has no clock', async () => {
  const tab = await openSender()
  await tab.openAnswer(answer)
  const { challenge } = await tab.openChallenge({ game: answer, isReplay: true, timed: true })
  expect([challenge.sent.score, challenge.sent.timed]).toEqual([answer.score, undefined])
})

test('of an earlier release’s links, a friend’s game on a deal made here is an answer', async () => {
  const tab = await openBrowser()
  await tab.addGames([entry(playedOn)])
  expect((await tab.openChallenge({ game: sent })).challenge.sent.mine).toBe(true)
  await tab.openChallenge({ game: answer })
  expect(await verdicts(tab)).toEqual([[`Your friend wins ${margin}`]])

  const unrecorded = await openBrowser()
  await unrecorded.addGames([entry(sent)])
  await unrecorded.openChallenge({ game: answer })
  expect(await verdicts(unrecorded)).toEqual([[`Your friend wins ${margin}`]])
})

test.each(['&to=', '&amp;to=', '%26to%3D'])('a pasted answer with %s opens the answer', (joint) => {
  const pasted = `https://example.org/#answer=${serialize(answer)}${joint}${serialize(sent)}&by=f1`
  expect(serialize(parseLink(gameTextOf(pasted)).value)).toBe(serialize(answer))
})

test('an answer opened on a device that knows neither game names no player', async () => {
  const tab = await openBrowser()
  await tab.openChallenge(BY_FRIEND, answer)
  expect(await verdicts(tab)).toEqual([[`The answer wins ${margin}`]])
})

test('the one try at a daily answers every friend who sends it, and stands if it is deleted', async () => {
  const tab = await openBrowser()
  const own = played('daily-2030-01-02')
  await tab.openChallenge({ game: branch(own, 0, 5), by: 'f1' })
  await tab.addGames([entry(own, { mode: 'daily' })])
  await tab.openChallenge({ game: branch(own, 1, 9), by: 'f2' })
  await tab.deleteGame((await tab.games())[0].id)
  await tab.addGames([entry(branch(own, 2), { mode: 'daily', startedAt: 5000 })])
  const record = { day: '2030-01-02', answers: [{ mine: true, code: serialize(own) }] }
  expect(await tab.challenges()).toMatchObject([record, record])
})

test('challenges go through a file whole, and a second import doubles none', async () => {
  const sender = await openSender()
  await sender.openChallenge({ game: played('b', 30), by: 'f1', timed: true, autoplay: true })
  const unanswered = await sender.exported()
  await sender.openAnswer(answer)
  const [challenges, file] = [await sender.challenges(), await sender.exported()]
  const other = await openBrowser()
  expect(await other.take(unanswered)).toMatchObject({ challenges: 2, answers: 0 })
  expect(await other.take(file)).toMatchObject({ challenges: 0, answers: 1 })
  expect(await other.take(file)).toMatchObject({ challenges: 0, answers: 0 })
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
