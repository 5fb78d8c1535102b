import { endGame, move, serialize } from '@2048/core'
import { expect, test } from 'vitest'
import { allOf, browser, byHeader, gameOf, openContest, TWO_WAYS } from '../test/contests'

/** Plays a round of one move: left for 4 points, or up for 8. */
async function finish(player, direction, name) {
  const round = await player.start(name)
  const game = endGame(move(gameOf(round), direction))
  return { game, answer: await player.send(round, game) }
}

const names = (scores) => scores.map(({ rank, name, score }) => `${rank} ${name} ${score}`)

test("it lists each player's best round, the earlier first among equals", async () => {
  const { fetch } = openContest({ rules: TWO_WAYS })
  const [ann, bo, cy] = [browser(fetch), browser(fetch), browser(fetch)]
  await finish(ann, 'left', 'Ann')
  const best = await finish(bo, 'up', 'Bo')
  expect((await finish(cy, 'left', 'Cy')).answer.rank).toBe(3)
  expect((await finish(bo, 'left')).answer).toEqual({ score: 4, over: true, rank: 1 })
  await finish(bo, 'up')
  await finish(cy, 'up', 'Cyril')
  await finish(ann, 'left', 'Anna')

  const scores = await ann.scores()
  expect(names(scores)).toEqual(['1 Bo 8', '2 Cyril 8', '3 Anna 4'])
  expect(scores[0]).toEqual({
    rank: 1,
    name: 'Bo',
    score: 8,
    topTile: 8,
    moves: 1,
    code: serialize(best.game),
  })
  expect(await cy.me()).toMatchObject({ best: 8, rank: 2 })
})

test('a round joins the list with its first turn, and shows its code once it is over', async () => {
  const ann = browser(openContest({ rules: TWO_WAYS }).fetch)
  const round = await ann.start('Ann')
  expect(await ann.scores()).toEqual([])
  await ann.send(round, move(gameOf(round), 'up'))
  expect(await ann.scores()).toMatchObject([{ score: 8, code: null }])
})

test('pages follow each other, even while scores rise', async () => {
  const { fetch } = openContest({ rules: TWO_WAYS })
  for (const name of 'ABCDE') await finish(browser(fetch), name === 'C' ? 'up' : 'left', name)
  const reader = browser(fetch)
  const first = await reader.ask('GET', '/scores?limit=2')
  expect(names(first.scores)).toEqual(['1 C 8', '2 A 4'])
  await finish(browser(fetch), 'up', 'F')
  const rest = await reader.ask('GET', `/scores?limit=3&after=${first.next}`)
  expect([names(rest.scores), rest.next]).toEqual([['4 B 4', '5 D 4', '6 E 4'], null])
  for (const query of ['limit=0', 'limit=-1', 'limit=x', 'after=3', "after=1'--"]) {
    expect((await reader.ask('GET', `/scores?${query}`)).status, query).toBe(400)
  }
})

test('the organiser reads every score and removes a player, in one contest alone', async () => {
  const [contest, other] = [0, 1].map(() => openContest({ rules: TWO_WAYS, player: byHeader }))
  const { game } = await finish(browser(contest.fetch, { 'x-user': 'ann' }), 'left')
  for (const { fetch } of [contest, other]) await finish(browser(fetch, { 'x-user': 'bo' }), 'up')

  expect(await contest.remove('id-of-bo')).toBe(true)
  expect(await contest.remove('id-of-bo')).toBe(false)
  expect(await allOf(contest.scores())).toMatchObject([
    { rank: 1, playerId: 'id-of-ann', name: 'ann', score: 4, code: serialize(game) },
  ])
  expect(names(await allOf(other.scores()))).toEqual(['1 bo 8'])
})
