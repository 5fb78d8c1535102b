import { deserialize, endGame, move } from '@2048/core'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { allOf, browser, byHeader, openContest, rowsOf, slide, TWO_WAYS } from '../test/contests'
import { NOON, place, runSql, stopTime } from '../test/databases'

test("it lists each player's best round, the earlier first among equals", async () => {
  const { fetch } = openContest({ rules: TWO_WAYS })
  const [ann, bo, cy] = [browser(fetch), browser(fetch), browser(fetch)]
  await ann.finish('left', 'Ann')
  const { code } = await bo.finish('up', 'Bo')
  expect((await cy.finish('left', 'Cy')).info.me.rank).toBe(3)
  expect(await bo.finish('left')).toMatchObject({ score: 4, info: { me: { best: 8, rank: 1 } } })
  await bo.finish('up')
  await cy.finish('up', 'Cyril')
  await ann.finish('left', 'Anna')

  const scores = await ann.scores()
  expect(rowsOf(scores)).toEqual(['1 Bo 8', '2 Cyril 8', '3 Anna 4'])
  expect(scores[0]).toEqual({ rank: 1, name: 'Bo', score: 8, topTile: 8, moves: 1, code })
  for (const limit of [1, 2]) {
    const { me } = await cy.ask('GET', `/scores?limit=${limit}`)
    expect(me).toEqual({ rank: 2, name: 'Cyril', score: 8, topTile: 8, moves: 1 })
  }
})

test('a round joins the list with its first turn, and shows its code once it is over', async () => {
  const contest = openContest({ rules: TWO_WAYS })
  const ann = browser(contest.fetch)
  const { info } = await ann.send(endGame(await ann.deal('Ann')))
  expect(info.me).toMatchObject({ best: null, rank: null })
  const game = move(await ann.deal(), 'up')
  expect(await ann.scores()).toEqual([])
  await ann.send(game)
  expect(await ann.scores()).toMatchObject([{ score: 8, code: null }])
  expect(await allOf(contest.scores())).toMatchObject([{ score: 8, code: null }])
  await ann.send(endGame(game))
  expect(deserialize((await ann.scores())[0].code).value.tiles).toEqual(game.tiles)
})

test('pages follow each other, even while scores rise', async () => {
  // Ties are then microseconds apart, which a rounded number would lose.
  await stopTime()
  const { fetch } = openContest({ rules: TWO_WAYS })
  for (const name of 'ABCDE') await browser(fetch).finish(name === 'C' ? 'up' : 'left', name)
  const reader = browser(fetch)
  const first = await reader.ask('GET', '/scores?limit=2')
  expect(rowsOf(first.scores)).toEqual(['1 C 8', '2 A 4'])
  await browser(fetch).finish('up', 'F')
  const rest = await reader.ask('GET', `/scores?limit=3&after=${first.next}`)
  expect([rowsOf(rest.scores), rest.next]).toEqual([['4 B 4', '5 D 4', '6 E 4'], null])
  for (const query of [
    'limit=0',
    'limit=-1',
    'limit=x',
    'after=3',
    "after=1'--",
    `after=${'9'.repeat(20)}_-1_${'0'.repeat(32)}`,
    `after=1_-${'9'.repeat(20)}_${'0'.repeat(32)}`,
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
    const bests = new Map()
    async function act({ turns, choice, then }, index) {
      const name = `p${index}`
      const game = slide(await as(name).deal(), turns, choice)
      expect((await as(name).send(then === 'ends' ? endGame(game) : game)).status).toBe(200)
      bests.set(name, Math.max(game.score, bests.get(name) ?? 0))
      if (then === 'is removed' && (await contest.remove(`id-of-${name}`))) bests.delete(name)
    }
    for (const deeds of script) await Promise.all(deeds.map(act))

    const all = await allOf(contest.scores())
    expect(new Map(all.map(({ name, score }) => [name, score]))).toEqual(bests)
    let after = ''
    for (const [index, { name }] of all.entries()) {
      const page = await as(name).ask('GET', `/scores?limit=1&after=${after}`)
      expect(page.scores).toMatchObject([{ name, rank: index + 1 }])
      expect((await as(name).me()).rank).toBe(index + 1)
      after = page.next
    }
    await contest.close()
  }
  await fc.assert(fc.asyncProperty(fc.array(everybody, { maxLength: 8 }), check), { numRuns: 5 })
})

test('the host reads every score and removes a player, in one contest alone', async () => {
  await stopTime()
  const [contest, other] = [0, 1].map(() => openContest({ rules: TWO_WAYS, player: byHeader }))
  const { code } = await browser(contest.fetch, { 'x-user': 'ann' }).finish('left')
  for (const { fetch } of [contest, other]) await browser(fetch, { 'x-user': 'bo' }).finish('up')

  expect(await contest.remove('id-of-bo')).toBe(true)
  expect(await contest.remove('id-of-bo')).toBe(false)
  const playedAt = new Date(NOON).toISOString()
  expect(await allOf(contest.scores())).toMatchObject([
    { rank: 1, playerId: 'id-of-ann', name: 'ann', score: 4, code, triesUsed: 1, playedAt },
  ])
  expect(rowsOf(await allOf(other.scores()))).toEqual(['1 bo 8'])
})

test('the scores are those of one moment, however many there are and whoever rises meanwhile', async () => {
  const contest = openContest({ rules: TWO_WAYS, player: byHeader })
  const ann = browser(contest.fetch, { 'x-user': 'ann' })
  await ann.finish('left')
  const crowd = `with recursive crowd(n) as (select 1 union all select n + 1 from crowd where n < 1200)`
  await runSql(
    place.database,
    `${crowd} insert into g2048_players select '${contest.id}', 'p' || n, 'key' || n, 'P', 'P',
      null, 0, '{}', 0, 1, 0, null, 0 from crowd;
    ${crowd} insert into g2048_rounds (id, contest, player, number, revision, moves, best, score,
      top_tile, dealt_at, played_at, precedence, to_beat, code, ended)
      select 'round' || n, '${contest.id}', 'p' || n, 1, 1, 1, 1, 6, 4, 0, 0, -n, -1, 'code' || n, 1 from crowd`,
  )
  const read = []
  for await (const { name, score, code } of contest.scores()) {
    if (!read.length) await ann.finish('up')
    read.push(name === 'P' ? code : `${name} ${score}`)
  }
  expect(read).toEqual([...Array.from({ length: 1200 }, (_, n) => `code${n + 1}`), 'ann 4'])
})
