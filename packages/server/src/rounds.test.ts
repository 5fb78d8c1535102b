import { applyAction, deserialize, endGame, getActions, move } from '@2048/core'
import { internalOf, snapshotOf, supply } from '@2048/core/internal'
import { describe, expect, test } from 'vitest'
import {
  allOf,
  browser,
  byHeader,
  gameOf,
  openContest,
  refusal,
  slide,
  TWO_WAYS,
} from '../test/contests'
import { NOON, place, runSql, stopTime } from '../test/databases'

const guestOf = (options) => browser(openContest(options).fetch)
const put = (player, game, body) => player.ask('PUT', `/rounds/${game.options.seed}`, body)

test('a stranger sees the rules, and looking spends no try', async () => {
  await stopTime()
  const closes = new Date('2099-01-01T00:00Z')
  const rules = { size: 3, moveLimit: 300 }
  expect(await guestOf({ rules, timeLimit: 60, tries: 3, closes }).info()).toEqual({
    g2048: 2,
    now: NOON,
    title: null,
    rules,
    timeLimit: 60,
    tries: 3,
    opens: null,
    closes: '2099-01-01T00:00:00.000Z',
    joining: true,
    live: false,
    liveRound: null,
    fields: {},
    me: null,
  })
})

test('a round counts as far as it was accepted, and goes on from there', async () => {
  const ann = guestOf({ tries: 2 })
  const { game, answer } = await ann.play('Ann', 20)
  expect(answer).toMatchObject({ moveCount: 20, score: game.score, over: false, code: null })
  const info = await ann.info()
  expect(info.me).toMatchObject({ name: 'Ann', triesLeft: 1, best: game.score, rank: 1 })
  expect(snapshotOf(gameOf(info))).toEqual(snapshotOf(game))
  expect((await ann.start()).me).toEqual(info.me)

  const last = await ann.playOn(game)
  const { score, moveCount } = last.game
  expect(last.answer).toMatchObject({ score, over: true, spawns: [] })
  expect(last.answer.info.me).toMatchObject({
    triesLeft: 1,
    best: score,
    rank: 1,
    round: null,
    lastRound: { score, moveCount },
  })
})

test.each([
  { size: 6, moveLimit: 600 },
  { merge: 'fibonacci', size: 5, walls: [{ row: 2, column: 2 }], moveLimit: 300 },
])(
  'the code of a round by %j is the game that was played, and no answer told of its seed',
  async (rules) => {
    const contest = openContest({ rules })
    const ann = browser(contest.fetch)
    const { game } = await ann.play('Ann', 40)
    await put(ann, game, { from: 0, turns: '' })
    await put(ann, game, { from: 40, turns: 'r00' })
    await put(ann, game, { from: 0, turns: '', end: true })
    for (const path of ['/', '/scores', '/screen', '/live']) await ann.ask('GET', path)
    const heard = JSON.stringify([ann.heard, await allOf(contest.scores())])
    const [stored] = await runSql(
      place.database,
      `select game from g2048_rounds where id = '${game.options.seed}'`,
    )

    const last = await ann.playOn(game)
    const whole = deserialize(last.answer.code).value
    expect(snapshotOf(whole)).toEqual(snapshotOf(last.game))
    expect(whole.options).toMatchObject(rules)
    const words = internalOf(JSON.parse(stored.game)).random.slice(0, 3)
    for (const secret of [whole.options.seed, 'random', ...words]) {
      expect(heard).not.toContain(String(secret))
    }
  },
)

test('each try has a seed of its own, and there are no more than the tries', async () => {
  const ann = guestOf({ tries: 2, rules: { size: 2 } })
  const seedOf = ({ answer }) => deserialize(answer.code).value.options.seed
  expect(seedOf(await ann.play('Ann'))).not.toBe(seedOf(await ann.play()))
  expect(refusal(await ann.start())).toBe('403 no-tries')
  expect((await ann.me()).triesLeft).toBe(0)
})

test('turns that the server has already are a success, and take nothing back', async () => {
  const ann = guestOf({ rules: { size: 8 } })
  const early = await ann.play('Ann', 7)
  const { game, answer } = await ann.playOn(early.game, 293)
  const same = { ...answer, now: expect.any(Number) }
  for (const from of [300, 290, 250, 0]) expect(await ann.send(game, from)).toEqual(same)
  expect(await ann.send(early.game)).toEqual({ ...same, position: snapshotOf(game) })
  expect((await ann.send(slide(game, 30), 100)).moveCount).toBe(330)

  await ann.send(endGame(slide(game, 30)), 330)
  await ann.start()
  expect(await ann.send(game, 290)).toMatchObject({ moveCount: 330, over: true })
})

test("turns that went another way get the server's round", async () => {
  const ann = guestOf({ rules: TWO_WAYS })
  const dealt = await ann.deal('Ann')
  const left = move(dealt, 'left')
  await ann.send(left)
  for (const other of [slide(move(dealt, 'up'), 5), endGame(dealt)]) {
    const answer = await ann.send(other)
    expect([refusal(answer), answer.round.position]).toEqual(['409 diverged', snapshotOf(left)])
  }
  await ann.send(endGame(left), 1)
  expect((await ann.send(slide(left, 1), 1)).status).toBe(409)
  expect((await ann.me()).best).toBe(4)
})

test('a round goes on in any process, and only for its own player', async () => {
  const options = { player: byHeader, rules: { size: 8 } }
  const contest = openContest(options)
  const other = openContest({ ...options, id: contest.id })
  const [here, there] = [contest, other].map(({ fetch }) => browser(fetch, { 'x-user': 'ann' }))
  const first = await here.play(undefined, 20)
  const { game } = await here.playOn((await there.playOn(first.game, 40)).game, 5)
  expect((await there.me()).round.position).toEqual(snapshotOf(game))

  expect(refusal(await browser(contest.fetch, { 'x-user': 'bo' }).send(game))).toBe('404 not-found')
  await other.remove('id-of-ann')
  expect(refusal(await here.send(game))).toBe('404 not-found')
})

test('made-up turns are refused, and change nothing', async () => {
  const ann = guestOf({ rules: { startGrid: [[2, 4, 0]], powerUps: { swap: 1 } } })
  const game = await ann.deal('Ann')
  const before = await ann.me()
  for (const turns of ['3', '4', '1 ', 'r00', 's00', 's0002', 's00ff', 's0100', 's0001s0001']) {
    expect(refusal(await put(ann, game, { from: 0, turns })), turns).toBe('400 invalid-turns')
  }
  expect(refusal(await put(ann, game, { from: 1, turns: '' }))).toBe('400 invalid-turns')
  for (const body of [
    {},
    { from: -1, turns: '' },
    { from: 0, turns: 1 },
    { from: 0.5, turns: '' },
  ]) {
    expect(refusal(await put(ann, game, body))).toBe('400 invalid-request')
  }
  expect(await ann.me()).toEqual(before)
})

test('a slide beyond the supplied tiles is refused alike, whether or not it would be legal', async () => {
  const ann = guestOf({ rules: { size: 6 } })
  const game = slide(await ann.deal('Ann'), Infinity)
  const { history } = snapshotOf(game)
  expect(history).toHaveLength(30)
  for (const turn of '0123') {
    expect(refusal(await put(ann, game, { from: 0, turns: history + turn }))).toBe('413 too-large')
  }
  expect((await ann.send(game)).spawns).toHaveLength(30)
})

test('power-ups use no tile, and are not among the 30', async () => {
  const ann = guestOf({ rules: { size: 6, powerUps: { remove: 2 } } })
  const remove = (game) => applyAction(game, { type: 'remove', cell: game.tiles[0] })
  const game = remove(slide(remove(slide(await ann.deal('Ann'), 10)), Infinity))
  const { moveCount, spawns } = await ann.send(game)
  expect(moveCount).toBe(32)
  const last = endGame(slide(supply(game, moveCount, spawns), 5))
  const whole = deserialize((await ann.send(last, 31)).code).value
  expect([whole.tiles, getActions(whole)]).toEqual([last.tiles, getActions(last)])
})

describe('a stuck board', () => {
  const startGrid = [
    [2, 4],
    [4, 2],
  ]
  const swap = { type: 'swap', from: { row: 0, column: 0 }, to: { row: 0, column: 1 } }

  test('goes on while a power-up can rescue it', async () => {
    const ann = guestOf({ rules: { startGrid, powerUps: { swap: 1 } } })
    const swapped = applyAction(await ann.deal('Ann'), swap)
    expect((await ann.send(swapped)).over).toBe(false)
    expect((await ann.playOn(swapped)).answer.over).toBe(true)
  })

  test.each([
    { startGrid: [[2, 4, 8]], powerUps: { swap: 1 } },
    { startGrid, powerUps: { remove: 1 }, moveLimit: 1 },
  ])('is over when none can', async (rules) => {
    const { me } = await guestOf({ rules }).start('Ann')
    expect(me).toMatchObject({ round: null, lastRound: { moveCount: 0 } })
  })
})

test('the clock runs from the deal, and allows five seconds for the network', async () => {
  const wait = await stopTime()
  const contest = openContest({ timeLimit: 60, rules: { size: 6 } })
  const ann = browser(contest.fetch)
  const dealt = await ann.deal('Ann')
  await wait(20)
  expect((await ann.start()).me.round.endsAt).toBe(NOON + 60_000)
  await wait(44)
  const { game, answer } = await ann.playOn(dealt, 32)
  expect(answer.over).toBe(false)
  await wait(1)
  const late = await ann.send(slide(game, 1), 32)
  expect([refusal(late), late.round.position]).toEqual(['409 round-over', snapshotOf(game)])
  const { over, score, code, info } = await ann.send(endGame(game), 32)
  expect([over, score, info.me.best]).toEqual([true, game.score, game.score])
  expect(deserialize(code).value.tiles).toEqual(game.tiles)
  expect(await ann.scores()).toMatchObject([{ score, code }])
  expect(await allOf(contest.scores())).toMatchObject([{ seconds: 64, movesPerSecond: 0.5, code }])
  expect((await ann.start()).me.round.id).not.toBe(game.options.seed)
})

test('a contest opens, and closes with the same five seconds', async () => {
  const wait = await stopTime()
  const [opens, closes] = [new Date(NOON + 60_000), new Date(NOON + 120_000)]
  const ann = guestOf({ opens, closes, timeLimit: 300 })
  expect(refusal(await ann.start('Ann'))).toBe('403 not-open')
  expect(await ann.me()).toBe(null)
  await wait(60)
  const first = await ann.play('Ann', 10)
  expect(first.answer.endsAt).toBe(+closes)
  await wait(64)
  const { game } = await ann.playOn(first.game, 3)
  expect(await ann.scores()).toMatchObject([{ moves: 13, code: null }])
  await wait(1)
  expect(refusal(await ann.send(slide(game, 1)))).toBe('409 round-over')
  expect(refusal(await ann.start())).toBe('403 closed')
  expect(await ann.me()).toMatchObject({ best: game.score, round: null })
})

test('a later close lets a round go on, unless the first close has given its code out', async () => {
  const wait = await stopTime()
  const { id, fetch } = openContest({ closes: new Date(NOON + 60_000) })
  const ann = browser(fetch)
  const restart = (seconds) => guestOf({ id, closes: new Date(NOON + seconds * 1000) }).info()
  const first = await ann.play('Ann', 5)
  await restart(120)
  await wait(90)
  const { game, answer } = await ann.playOn(first.game, 5)
  expect(answer).toMatchObject({ over: false, endsAt: NOON + 120_000 })
  await wait(60)
  await restart(600)
  expect(refusal(await ann.send(slide(game, 1)))).toBe('409 round-over')
  expect((await ann.start()).me.round.moveCount).toBe(0)
})

test('racing starts deal one round, and racing turns take one line', async () => {
  const ann = guestOf({ rules: TWO_WAYS, tries: 3 })
  const games = await Promise.all(Array.from({ length: 20 }, () => ann.deal('Ann')))
  expect(new Set(games.map(({ options }) => options.seed)).size).toBe(1)
  const lines = ['left', 'up', 'right', 'down'].map((way) => move(games[0], way))
  const answers = await Promise.all(lines.map((game) => ann.send(game)))
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409])
  expect((await ann.me()).triesLeft).toBe(2)
})

test('a contest goes on only by the rules that it was played by', async () => {
  const unplayed = openContest({ rules: { size: 5 } })
  await browser(unplayed.fetch).me()
  const { id } = unplayed
  await guestOf({ id, timeLimit: 60 }).play('Ann', 5)

  const respelled = { id, timeLimit: 60, rules: { size: { rows: 4, columns: 4 } }, tries: 9 }
  expect(await guestOf(respelled).scores()).toHaveLength(1)
  for (const [other, difference] of [
    [unplayed, 'size 4, not 5; timeLimit 60, not unset.'],
    [openContest({ id, timeLimit: 90 }), 'with timeLimit 60, not 90.'],
  ]) {
    expect(refusal(await browser(other.fetch).start('Bo'))).toBe('409 other-rules')
    await expect(allOf(other.scores())).rejects.toThrow(difference)
  }
})

test('a page of an earlier release is told what makes it keep its turns', async () => {
  const ann = guestOf()
  expect(refusal(await put(ann, await ann.deal('Ann'), { code: '1z…' }))).toBe('503 outdated-page')
})
