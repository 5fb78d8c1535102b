import { applyAction, createGame, endGame, move, rewind, serialize } from '@2048/core'
import { describe, expect, test } from 'vitest'
import { writeCode } from '../../core/src/formats/serialize'
import {
  allOf,
  browser,
  byHeader,
  gameOf,
  openContest,
  playOn,
  stopTime,
  TWO_WAYS,
} from '../test/contests'

const guestOf = (options) => browser(openContest(options).fetch)
const refusal = ({ status, code }) => `${status} ${code}`

test('a stranger sees the rules, and looking spends no try', async () => {
  const closes = new Date('2099-01-01T00:00Z')
  const rules = { size: 3, moveLimit: 300 }
  expect(await guestOf({ rules, timeLimit: 60, tries: 3, closes }).ask('GET', '/')).toEqual({
    rules,
    timeLimit: 60,
    tries: 3,
    opens: null,
    closes: '2099-01-01T00:00:00.000Z',
    me: null,
  })
})

test('a round counts as far as it was accepted, and goes on from there', async () => {
  const ann = guestOf({ tries: 2 })
  const { round, game, answer } = await ann.play('Ann', 20)
  expect(answer).toEqual({ score: game.score, over: false, rank: 1 })
  const underWay = { id: round.id, code: serialize(game), secondsLeft: null }
  expect(await ann.me()).toEqual({
    name: 'Ann',
    triesLeft: 1,
    best: game.score,
    rank: 1,
    round: underWay,
  })
  expect(await ann.start()).toEqual(underWay)

  const finished = playOn(game, Infinity)
  expect(await ann.send(round, finished)).toEqual({ score: finished.score, over: true, rank: 1 })
  expect(await ann.me()).toMatchObject({ triesLeft: 1, best: finished.score, round: null })
})

test('each try has a seed of its own, and there are no more than the tries', async () => {
  const ann = guestOf({ tries: 2, rules: { size: 2 } })
  const [first, second] = [await ann.play('Ann'), await ann.play()]
  expect(first.game.options.seed).not.toBe(second.game.options.seed)
  expect(refusal(await ann.start())).toBe('403 no-tries')
  expect((await ann.me()).triesLeft).toBe(0)
})

test('turns that the server has already are a success, and take nothing back', async () => {
  const ann = guestOf()
  const { round, game, answer } = await ann.play('Ann', 20)
  for (const count of [20, 7, 0]) expect(await ann.send(round, rewind(game, count))).toEqual(answer)
  await ann.send(round, endGame(game))
  await ann.start()
  expect(await ann.send(round, game)).toEqual({ ...answer, over: true })
})

test("a code that went another way gets the server's own", async () => {
  const ann = guestOf({ rules: TWO_WAYS })
  const round = await ann.start('Ann')
  const left = move(gameOf(round), 'left')
  await ann.send(round, left)
  for (const other of [playOn(move(gameOf(round), 'up'), 5), endGame(gameOf(round))]) {
    const answer = await ann.send(round, other)
    expect([refusal(answer), answer.current]).toEqual(['409 diverged', serialize(left)])
  }
  await ann.send(round, endGame(left))
  expect((await ann.send(round, playOn(left, 1))).status).toBe(409)
  expect((await ann.me()).best).toBe(4)
})

test('a process answers by the database, whatever it last wrote itself', async () => {
  const options = { player: byHeader, rules: { size: 8 } }
  const contest = openContest(options)
  const other = openContest({ ...options, id: contest.id })
  const [here, there] = [contest, other].map(({ fetch }) => browser(fetch, { 'x-user': 'ann' }))
  const { round, game } = await here.play(undefined, 20)
  const at = (turns) => playOn(game, turns)

  await there.send(round, at(30))
  expect((await here.send(round, game)).score).toBe(at(30).score)
  await here.send(round, at(35))
  await there.send(round, at(40))
  expect((await here.send(round, playOn(at(35), 3, -1))).current).toBe(serialize(at(40)))
  await here.send(round, at(45))
  await there.send(round, at(50))
  expect((await here.send(round, at(60))).score).toBe(at(60).score)

  const bo = browser(contest.fetch, { 'x-user': 'bo' })
  expect(refusal(await bo.send(round, at(65)))).toBe('404 not-found')
  await other.remove('id-of-ann')
  expect(refusal(await here.send(round, at(65)))).toBe('404 not-found')
})

test('a code with line breaks in it is kept without them', async () => {
  const ann = guestOf()
  const round = await ann.start('Ann')
  const code = serialize(playOn(gameOf(round), 5))
  await ann.ask('PUT', `/rounds/${round.id}`, { code: ` ${code.replace('z', 'z\n')}` })
  expect((await ann.me()).round.code).toBe(code)
})

test('a made-up game is refused, and changes nothing', async () => {
  const ann = guestOf({ rules: { startGrid: [[2, 0, 0]] } })
  const round = await ann.start('Ann')
  const { options } = gameOf(round)
  const codes = [
    serialize(createGame({ ...options, seed: 'my own' })),
    serialize(createGame({ ...options, startScore: 1e6 })),
    serialize(createGame({ ...options, powerUps: { remove: 5 } })),
    writeCode({ options, history: '3', ended: false }),
    round.code.slice(0, -1),
    'nonsense',
  ]
  for (const code of codes) {
    expect(refusal(await ann.ask('PUT', `/rounds/${round.id}`, { code })), code).toBe(
      '400 invalid-code',
    )
  }
  const code = writeCode({ options, history: '13'.repeat(50_001), ended: false })
  expect(refusal(await ann.ask('PUT', `/rounds/${round.id}`, { code }))).toBe('413 too-large')
  expect((await ann.me()).round).toEqual(round)
})

test('other rules are played and checked', async () => {
  const rules = { merge: 'fibonacci', size: 5, walls: [{ row: 2, column: 2 }], moveLimit: 300 }
  const ann = guestOf({ rules })
  const round = await ann.start('Ann')
  let game = gameOf(round)
  expect(game.options).toMatchObject(rules)
  while (!game.over) {
    game = playOn(game, 70)
    expect(await ann.send(round, game)).toEqual({ score: game.score, over: game.over, rank: 1 })
  }
})

describe('a stuck board', () => {
  const startGrid = [
    [2, 4],
    [4, 2],
  ]
  const swap = { type: 'swap', from: { row: 0, column: 0 }, to: { row: 0, column: 1 } }

  test('goes on while a power-up can rescue it', async () => {
    const ann = guestOf({ rules: { startGrid, powerUps: { swap: 1 } } })
    const round = await ann.start('Ann')
    const swapped = applyAction(gameOf(round), swap)
    expect((await ann.send(round, swapped)).over).toBe(false)
    expect((await ann.send(round, playOn(swapped, Infinity))).over).toBe(true)
  })

  test.each([
    { startGrid: [[2, 4, 8]], powerUps: { swap: 1 } },
    { startGrid, powerUps: { remove: 1 }, moveLimit: 1 },
  ])('is over when none can', async (rules) => {
    const ann = guestOf({ rules })
    const round = await ann.start('Ann')
    expect((await ann.send(round, gameOf(round))).over).toBe(true)
  })
})

test('the clock runs from the deal, and allows five seconds for the network', async () => {
  const wait = stopTime()
  const contest = openContest({ timeLimit: 60 })
  const ann = browser(contest.fetch)
  const round = await ann.start('Ann')
  expect(round.secondsLeft).toBe(60)
  wait(20)
  expect((await ann.start()).secondsLeft).toBe(40)
  wait(44)
  const game = playOn(gameOf(round), 32)
  expect((await ann.send(round, game)).over).toBe(false)
  wait(1)
  const late = await ann.send(round, playOn(game, 1))
  expect([refusal(late), late.current]).toEqual(['409 round-over', serialize(game)])
  expect(await ann.send(round, endGame(game))).toEqual({ score: game.score, over: true, rank: 1 })
  expect(await ann.scores()).toMatchObject([{ score: game.score, code: serialize(game) }])
  expect(await allOf(contest.scores())).toMatchObject([{ seconds: 64, movesPerSecond: 0.5 }])
  expect((await ann.start()).id).not.toBe(round.id)
})

test('a contest opens and closes', async () => {
  const wait = stopTime()
  const [opens, closes] = ['12:01', '12:02'].map((time) => new Date(`2030-05-01T${time}Z`))
  const ann = guestOf({ opens, closes, timeLimit: 300 })
  expect(refusal(await ann.start('Ann'))).toBe('403 not-open')
  wait(60)
  const { round, game } = await ann.play('Ann', 10)
  expect(round.secondsLeft).toBe(60)
  wait(60)
  expect(refusal(await ann.send(round, playOn(game, 1)))).toBe('409 round-over')
  expect(refusal(await ann.start())).toBe('403 closed')
  expect(await ann.me()).toMatchObject({ best: game.score, round: null })
})

test('racing starts deal one round, and racing turns take one line', async () => {
  const { fetch } = openContest({ rules: TWO_WAYS, tries: 3, player: byHeader })
  const ann = browser(fetch, { 'x-user': 'ann' })
  const rounds = await Promise.all(Array.from({ length: 20 }, () => ann.start()))
  expect(new Set(rounds.map(({ id }) => id)).size).toBe(1)
  const lines = ['left', 'up', 'right', 'down'].map((way) => move(gameOf(rounds[0]), way))
  const answers = await Promise.all(lines.map((game) => ann.send(rounds[0], game)))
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
  for (const other of [unplayed, openContest({ id, timeLimit: 90 })]) {
    expect(refusal(await browser(other.fetch).start('Bo'))).toBe('409 other-rules')
    await expect(allOf(other.scores())).rejects.toThrow('Put its rules back')
  }
})
