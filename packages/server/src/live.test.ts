import { deserialize, endGame, move, toGrid } from '@2048/core'
import { expect, test } from 'vitest'
import {
  allOf,
  browser,
  gameOf,
  openContest,
  organiser,
  organiserOf,
  refusal,
  rowsOf,
  slide,
  TWO_WAYS,
} from '../test/contests'
import { NOON, stopTime } from '../test/databases'

/** The organiser and Cy are served by one process, and Ann and Bo by another. */
async function openParty(more) {
  const wait = await stopTime()
  const options = { live: true, timeLimit: 60, rules: TWO_WAYS, organiser, ...more }
  const contest = openContest(options)
  const other = openContest({ ...options, id: contest.id })
  const [ann, bo, cy] = [other, other, contest].map(({ fetch }) => browser(fetch))
  await ann.start('Ann')
  await bo.join('Bo')
  return { wait, contest, ann, bo, cy, boss: organiserOf(contest.fetch) }
}

const live = (player) => player.ask('GET', '/live')
const screen = (player) => player.ask('GET', '/screen')

test('players wait, and then all get one deal at one moment', async () => {
  const { wait, ann, bo, cy, boss } = await openParty({ rules: {}, tries: 2 })
  expect(await live(ann)).toMatchObject({ liveRound: null, players: 2, rank: null, rival: null })
  expect(await ann.me()).toMatchObject({ round: null, triesLeft: 2 })

  await boss.post('/round/start')
  expect(refusal(await boss.post('/round/start'))).toBe('409 round-under-way')
  await wait(1)
  const liveRound = { number: 1, startsAt: NOON + 5000, endsAt: NOON + 65_000, phase: 'countdown' }
  expect(await live(ann)).toMatchObject({ now: NOON + 1000, liveRound })
  expect((await ann.start()).me).toMatchObject({ round: null, lastRound: null, liveRound: 1 })
  await wait(1)
  expect((await screen(ann)).standings).toMatchObject([{ name: 'Ann', grid: null }])

  await wait(3)
  const [first, second] = [(await ann.start()).me, (await bo.start()).me]
  expect([first.triesLeft, first.round.spawns.length]).toEqual([1, 30])
  await wait(50)
  for (const { round } of [second, (await cy.start('Cy')).me]) {
    expect(round).toEqual({ ...first.round, id: expect.any(String), endsAt: liveRound.endsAt })
  }
})

test("a player sees their place and their rival's board, and the screen sees the leaders'", async () => {
  const { wait, ann, bo, cy, boss } = await openParty()
  await boss.post('/round/start')
  await wait(5)
  const [left, up] = [move(await ann.deal(), 'left'), move(await bo.deal(), 'up')]
  await cy.deal('Cy')
  await ann.send(left)
  expect((await live(ann)).rank).toBe(1)
  await bo.send(up)
  await wait(1)
  expect(await live(ann)).toMatchObject({
    rank: 2,
    playing: 3,
    rival: { name: 'Bo', rank: 1, score: 8, grid: toGrid(up) },
  })
  expect(await live(bo)).toMatchObject({ rank: 1, rival: { name: 'Ann', grid: toGrid(left) } })
  expect(await live(cy)).toMatchObject({ rank: 3, rival: { name: 'Ann' } })

  const { standings, joined, players } = await screen(cy)
  expect([rowsOf(standings), standings[0].grid]).toEqual([
    ['1 Bo 8', '2 Ann 4', '3 Cy 0'],
    toGrid(up),
  ])
  expect([players, joined[0]]).toEqual([3, { key: standings[2].key, name: 'Cy' }])
})

test('no code of a deal is given out until its time is up for all', async () => {
  const { wait, contest, ann, bo, boss } = await openParty()
  await boss.post('/round/start')
  await wait(5)
  const game = endGame(move(await ann.deal(), 'up'))
  const codes = async () => [
    (await ann.send(game)).code,
    (await bo.scores())[0].code,
    (await allOf(contest.scores()))[0].code,
    (await boss.get(await boss.pathOf('Ann'))).rounds[0].code,
  ]
  expect(await codes()).toEqual(Array(4).fill(null))
  expect((await ann.start()).me).toMatchObject({ round: null, liveRound: 1 })
  await wait(64)
  expect((await bo.start()).me).toMatchObject({ round: null, liveRound: null })
  expect([(await live(ann)).liveRound.phase, ...(await codes())]).toEqual([
    'finishing',
    null,
    null,
    null,
    null,
  ])
  await wait(1)
  for (const code of await codes()) expect(deserialize(code).value.tiles).toEqual(game.tiles)
})

test("each round has a new deal, and a player's best counts", async () => {
  const { wait, ann, bo, boss } = await openParty({ tries: 2 })
  for (const ways of [
    ['up', 'left'],
    ['left', 'up'],
  ]) {
    await boss.post('/round/start')
    await wait(5)
    const games = [move(await ann.deal(), ways[0]), move(await bo.deal(), ways[1])]
    await Promise.all([ann.send(games[0]), bo.send(games[1])])
    await wait(10)
    await boss.post('/round/end')
    await wait(5)
    expect(refusal(await ann.send(slide(games[0], 1)))).toBe('409 round-over')
  }
  const { standings, overall, liveRound } = await screen(ann)
  expect([liveRound.phase, rowsOf(standings), rowsOf(overall)]).toEqual([
    'over',
    ['1 Bo 8', '2 Ann 4'],
    ['1 Ann 8', '2 Bo 8'],
  ])

  await boss.post('/round/start')
  expect(refusal(await ann.start())).toBe('403 no-tries')
  const seeds = (await ann.scores()).map(({ code }) => deserialize(code).value.options.seed)
  expect(new Set(seeds).size).toBe(2)
})

test("a late joiner's first try has the number of its live round", async () => {
  const { wait, ann, boss } = await openParty()
  await boss.post('/round/start')
  await wait(600)
  await boss.post('/round/start')
  await wait(5)
  await ann.deal()
  const { rounds } = await boss.get(await boss.pathOf('Ann'))
  expect(rounds).toMatchObject([{ number: 1, liveRound: 2 }])
})

test('a round that the close has ended does not come back when the contest opens again', async () => {
  const { wait, ann, bo, boss } = await openParty()
  await boss.post('/round/start')
  await wait(5)
  await ann.send(move(gameOf(await ann.start()), 'up'))
  await boss.post('/terms', { closes: 'now' })
  await wait(5)
  expect(refusal(await boss.post('/round/start'))).toBe('403 closed')
  expect((await boss.post('/terms', { opens: 'now' })).liveRound.phase).toBe('over')
  expect([(await ann.me()).round, (await bo.start()).me.round]).toEqual([null, null])
})

test('the screen serves an ordinary contest too, which has no round to start', async () => {
  const { fetch } = openContest({ rules: TWO_WAYS, organiser })
  const ann = browser(fetch)
  const game = move(await ann.deal('Ann'), 'up')
  await ann.send(game)
  expect(await screen(ann)).toMatchObject({
    live: false,
    players: 1,
    standings: [{ name: 'Ann', grid: toGrid(game) }],
  })
  expect(refusal(await organiserOf(fetch).post('/round/start'))).toBe('403 not-allowed')
})
