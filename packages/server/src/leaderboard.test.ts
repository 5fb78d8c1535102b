import { endGame, move, serialize } from '@2048/core'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { allOf, browser, byHeader, gameOf, openContest, playOn, TWO_WAYS } from '../test/contests'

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
  for (const query of [
    'limit=0',
    'limit=-1',
    'limit=x',
    'after=3',
    "after=1'--",
    `after=${'9'.repeat(20)}_-1_${'0'.repeat(32)}`,
  ]) {
    expect((await reader.ask('GET', `/scores?${query}`)).status, query).toBe(400)
  }
})

/** The first moves score hundreds of points, or none, so that ranks change often and far. */
const BIG_TILES = {
  startGrid: [
    [64, 64, 128, 256],
    [64, 0, 0, 256],
    [128, 0, 0, 512],
    [256, 0, 0, 0],
  ],
}

test("a rank is the player's place in the list, whatever they all do at once", async () => {
  const deed = fc.record({
    turns: fc.integer({ min: 1, max: 3 }),
    choice: fc.constantFrom(0, -1),
    then: fc.constantFrom('stays', 'stays', 'ends', 'ends', 'is removed'),
  })
  const everybody = fc.array(deed, { minLength: 6, maxLength: 6 })
  async function check(script) {
    const contest = openContest({ rules: BIG_TILES, player: byHeader })
    const as = (name) => browser(contest.fetch, { 'x-user': name })
    async function act({ turns, choice, then }, index) {
      const player = as(`p${index}`)
      const round = await player.start()
      const game = playOn(gameOf(round), turns, choice)
      expect((await player.send(round, then === 'ends' ? endGame(game) : game)).status).toBe(200)
      if (then === 'is removed') await contest.remove(`id-of-p${index}`)
    }
    for (const deeds of script) await Promise.all(deeds.map(act))

    const last = await as('last').play(undefined, 2)
    let after = ''
    for (const [index, { name }] of (await allOf(contest.scores())).entries()) {
      const page = await as(name).ask('GET', `/scores?limit=1&after=${after}`)
      expect(page.scores).toMatchObject([{ name, rank: index + 1 }])
      expect((await as(name).me()).rank).toBe(index + 1)
      if (name === 'last') expect(last.answer.rank).toBe(index + 1)
      after = page.next
    }
    await contest.close()
  }
  await fc.assert(fc.asyncProperty(fc.array(everybody, { maxLength: 8 }), check), { numRuns: 10 })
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
