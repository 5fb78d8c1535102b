import { deserialize, move } from '@2048/core'
import { describe, expect, test } from 'vitest'
import {
  allOf,
  browser,
  byHeader,
  openContest,
  organiser,
  organiserOf,
  refusal,
  rowsOf,
  slide,
  TWO_WAYS,
} from '../test/contests'
import { NOON, place, runSql, stopTime } from '../test/databases'

function openEvent(options) {
  const contest = openContest({ rules: TWO_WAYS, organiser, ...options })
  const [ann, bo] = [browser(contest.fetch), browser(contest.fetch)]
  return { contest, ann, bo, boss: organiserOf(contest.fetch) }
}

describe.each([
  ['GET', ''],
  ['GET', '/players'],
  ['GET', '/players/KEY'],
  ['GET', '/scores.csv'],
  ['POST', '/players/KEY', { blocked: true }],
  ['POST', '/players/KEY/remove'],
  ['POST', '/terms', { joining: false }],
  ['POST', '/clear'],
  ['POST', '/round/start'],
  ['POST', '/round/end'],
])('%s /organiser%s', (method, route, body) => {
  test("refuses all but the organiser's own page, and changes nothing", async () => {
    const wait = await stopTime()
    const origin = 'https://brand.example'
    const options = { live: true, timeLimit: 60, origins: [origin] }
    const { contest, ann, boss } = openEvent(options)
    await ann.join('Ann')
    if (route !== '/round/start') await boss.post('/round/start')
    await wait(5)
    const path = `/organiser${route.replace('/players/KEY', await boss.pathOf('Ann'))}`
    const standing = async () => [await boss.get(), await boss.players()]
    const before = await standing()

    const other = (check) => openEvent({ ...options, id: contest.id, organiser: check }).contest
    const asBoss = { 'x-user': 'boss' }
    for (const [{ fetch }, headers, expected] of [
      [contest, ann.jar, '403 not-organiser'],
      [other(() => 'a session, but not true'), asBoss, '403 not-organiser'],
      [other(undefined), asBoss, '404 not-found'],
      [contest, { ...asBoss, origin }, '403 other-origin'],
      [contest, { ...asBoss, origin: 'https://other.example' }, '403 other-origin'],
      [
        contest,
        { ...asBoss, origin: 'https://other.example', 'x-forwarded-for': '127.0.0.2' },
        '403 other-origin',
      ],
      [contest, { ...asBoss, 'sec-fetch-site': 'cross-site' }, '403 other-origin'],
      [contest, { ...asBoss, 'sec-fetch-site': 'same-site' }, '403 other-origin'],
      ...(method === 'POST'
        ? [[contest, { ...asBoss, 'content-type': 'text/plain' }, '415 not-json']]
        : []),
    ]) {
      const answer = await browser(fetch, headers).ask(method, path, body)
      expect(refusal(answer), JSON.stringify(headers)).toBe(expected)
      if (answer.status === 403)
        expect(answer.headers.get('access-control-allow-origin')).toBe(null)
    }
    expect(await standing()).toEqual(before)
    expect((await browser(contest.fetch, asBoss).ask(method, path, body)).status).toBe(200)
  })
})

test('the organiser sees every player, and the code of each round that is over', async () => {
  const { ann, bo, boss } = openEvent()
  await bo.join('Bo 100%')
  const { code } = await ann.finish('left', 'Ann')
  await ann.send(move(await ann.deal(), 'up'))
  expect(await boss.players()).toMatchObject([
    { name: 'Ann', rank: 1, score: 8, triesUsed: 2, id: expect.stringMatching(/^guest-/) },
    { name: 'Bo 100%', rank: null, score: null, triesUsed: 0 },
  ])
  expect(await boss.players('?search=aN')).toMatchObject([{ name: 'Ann', rank: 1 }])
  expect(await boss.players('?search=%25')).toMatchObject([{ name: 'Bo 100%' }])
  expect(await boss.get(await boss.pathOf('Ann'))).toMatchObject({
    player: { name: 'Ann', rank: 1, score: 8 },
    rounds: [
      { number: 2, liveRound: null, score: 8, best: true, code: null },
      { number: 1, liveRound: null, score: 4, best: false, code },
    ],
  })
  expect(refusal(await boss.get('/players/abc'))).toBe('404 not-found')
})

test('the pages of players run on from those with a rank to those without', async () => {
  const { contest, boss } = openEvent()
  const names = Array.from({ length: 105 }, (_, index) => `Guest ${index}`)
  await Promise.all(
    names.map((name, index) =>
      index < 55 ? browser(contest.fetch).finish('up', name) : browser(contest.fetch).join(name),
    ),
  )
  const listed = []
  for (let after = ''; after !== null;) {
    const page = await boss.get(`/players?after=${after}`)
    listed.push(...page.players)
    after = page.next
  }
  expect(listed.map(({ rank }) => rank)).toEqual(
    names.map((_, index) => (index < 55 ? index + 1 : null)),
  )
  expect(listed.map(({ name }) => name).sort()).toEqual(names.sort())
})

test("the organiser's name for a player stays", async () => {
  const { ann, bo, boss } = openEvent()
  await ann.finish('up', 'Rude')
  await bo.join('Bo')
  const path = await boss.pathOf('Rude')
  expect(refusal(await boss.post(path, { name: 'BO' }))).toBe('409 name-taken')
  expect(refusal(await boss.post(path, { name: ' ' }))).toBe('400 invalid-name')
  await boss.post(path, { name: 'Ann' })
  expect(refusal(await ann.join('Rude'))).toBe('403 not-allowed')
  expect((await ann.start('Ann')).me).toMatchObject({ name: 'Ann', canRename: false })

  const members = openEvent({ player: byHeader })
  const member = browser(members.contest.fetch, { 'x-user': 'rude' })
  await member.finish('up')
  await members.boss.post(await members.boss.pathOf('rude'), { name: 'Ann' })
  expect((await member.finish('left')).info.me.name).toBe('Ann')
  expect(rowsOf(await member.scores())).toEqual(['1 Ann 8'])
})

test('a block ends the round, holds against joining again, and can be lifted', async () => {
  const { ann, bo, boss } = openEvent()
  await ann.finish('up', 'Ann')
  await ann.finish('left')
  await bo.finish('left', 'Bo')
  const game = await ann.deal()
  const path = await boss.pathOf('Ann')
  expect((await boss.post(path, { blocked: true })).players).toBe(1)
  const tries = [
    await ann.send(slide(game, 1)),
    await ann.ask('POST', '/player/leave'),
    await ann.start('Anna'),
  ]
  expect(tries.map(refusal)).toEqual(Array(3).fill('403 blocked'))
  expect((await ann.info()).blocked).toBe(true)
  expect(rowsOf(await bo.scores())).toEqual(['1 Bo 4'])
  expect((await bo.ask('GET', '/screen')).joined).toMatchObject([{ name: 'Bo' }])

  await boss.post(path, { blocked: false })
  expect(rowsOf(await bo.scores())).toEqual(['1 Ann 8', '2 Bo 4'])
  expect((await ann.finish('left')).info.me).toMatchObject({ best: 8, rank: 1 })
})

test('a block holds for the browser of a guest who has left, and through their removal', async () => {
  const { ann, boss } = openEvent()
  await ann.finish('up', 'Ann')
  await ann.ask('POST', '/player/leave')
  const game = await ann.deal('Not Ann')
  const path = await boss.pathOf('Ann')
  await boss.post(path, { blocked: true })
  expect(refusal(await ann.send(slide(game, 1)))).toBe('403 blocked')
  await boss.post(`${path}/remove`)
  expect(refusal(await ann.start())).toBe('403 blocked')
  expect(await boss.players()).toMatchObject([
    { name: 'Not Ann' },
    { name: '', blocked: true, score: null },
  ])

  await boss.post(path, { blocked: false })
  expect(await boss.players()).toHaveLength(1)
  expect((await ann.start()).status).toBe(200)
})

test('a removed player may join again, unless the door is closed', async () => {
  const { ann, bo, boss } = openEvent({ tries: 1 })
  await ann.finish('up', 'Ann')
  await bo.join('Bo')
  await boss.post(`${await boss.pathOf('Ann')}/remove`)
  await boss.post('/terms', { joining: false })
  expect(await ann.info()).toMatchObject({ me: null, joining: false })
  expect(refusal(await ann.start('Ann'))).toBe('403 not-joining')
  expect((await bo.start()).status).toBe(200)
  await boss.post('/terms', { joining: true })
  expect((await ann.start('Ann')).status).toBe(200)
})

test('the organiser opens and closes now, and changes the dates', async () => {
  const wait = await stopTime()
  const { ann, boss } = openEvent({ opens: new Date(NOON + 60_000) })
  const noon = new Date(NOON).toISOString()
  expect(await boss.post('/terms', { closes: 'now' })).toMatchObject({ opens: null, closes: noon })
  expect(refusal(await ann.start('Ann'))).toBe('403 closed')
  await wait(1)
  expect((await boss.post('/terms', { opens: 'now' })).closes).toBe(null)
  const game = await ann.deal('Ann')
  await boss.post('/terms', { closes: '2030-05-01T14:30+02:00' })
  expect((await ann.send(game)).endsAt).toBe(NOON + 30 * 60_000)
  for (const change of [
    { closes: '2030-04-01T12:00Z' },
    { closes: '2030-06-01T12:00' },
    { closes: '2031-02-30T12:00Z' },
    { opens: 5 },
    { tries: 0 },
    { timeLimit: 5 },
  ]) {
    expect(refusal(await boss.post('/terms', change)), JSON.stringify(change)).toBe(
      '400 invalid-request',
    )
  }
})

test.each([
  [{ tries: 0 }, 'tries must be a whole number from 1.'],
  [{ closes: 1e12 }, 'closes must be "now", or a date and time such as "2030-05-01T17:30+02:00".'],
  [{ joining: 'no' }, 'joining must be true or false.'],
  [{ close: 'now' }, 'close is no part of this request.'],
])('the terms %j are refused with the cause', async (terms, message) => {
  expect(await openEvent().boss.post('/terms', terms)).toMatchObject({
    code: 'invalid-request',
    message,
  })
})

test("an organiser's change holds until the host's option itself changes", async () => {
  const closes = new Date('2099-01-01T00:00Z')
  const { contest, boss } = openEvent({ tries: 3, closes })
  await boss.post('/terms', { tries: 5, closes: null })
  const restart = (options) => openEvent({ id: contest.id, ...options }).ann.info()
  expect(await restart({ tries: 3, closes })).toMatchObject({ tries: 5, closes: null })
  // A script that reads the scores is no restart.
  await allOf(openEvent({ id: contest.id }).contest.scores())
  expect((await boss.get()).tries).toBe(5)
  expect(await restart({ tries: 4, closes })).toMatchObject({ tries: 4, closes: null })
  expect((await restart({ closes })).tries).toBe(null)
})

test('clearing a trial gives the tries back and frees the rules, in that contest alone', async () => {
  const [{ contest, ann, boss }, other] = [openEvent({ tries: 1 }), openEvent()]
  await ann.finish('up', 'Ann')
  await other.ann.finish('up', 'Ann')
  await boss.post('/clear')
  expect(await ann.me()).toMatchObject({ name: 'Ann', triesLeft: 1, best: null, lastRound: null })
  expect(await other.ann.scores()).toHaveLength(1)
  const real = openEvent({ id: contest.id, tries: 1, timeLimit: 60 }).contest
  expect((await browser(real.fetch, ann.jar).finish('left')).info.me.best).toBe(4)
})

test('the export has the fields and the reward, and whatever was typed stays text', async () => {
  const wait = await stopTime()
  const { contest, boss } = openEvent({
    player: ({ headers }) => ({ id: '1234567890123456789', name: headers.get('x-name') }),
    fields: {
      phone: { type: 'text', label: 'Phone' },
      team: { type: 'text', label: 'Team' },
      news: { type: 'checkbox', label: 'News', optional: true },
    },
    reward: () => '-10%',
    timeLimit: 60,
  })
  const ann = browser(contest.fetch, { 'x-name': 'a;=1+1' })
  const game = move(await ann.deal(undefined, { phone: '0123', team: '=1+1, "Zoë"' }), 'up')
  await wait(2)
  await ann.send(game)
  await wait(63)
  const { text, headers } = await boss.get('/scores.csv')
  const [{ code }] = await allOf(contest.scores())
  expect(deserialize(code).value.score).toBe(8)
  expect(headers.get('content-type')).toBe('text/csv; charset=utf-8')
  expect(text).toBe(
    'rank,name,score,topTile,moves,seconds,movesPerSecond,playerId,code,triesUsed,playedAt,reward,phone,team,news\n' +
      `1,"a;'=1+1",8,8,1,2,0.5,'1234567890123456789,${code},1,2030-05-01T12:00:00.000Z,'-10%,'0123,"'=1+1, ""Zoë""",false\n`,
  )

  await contest.remove('1234567890123456789')
  const left = await runSql(
    place.database,
    `select fields from g2048_players where contest = '${contest.id}'`,
  )
  expect(left).toEqual([])
})
