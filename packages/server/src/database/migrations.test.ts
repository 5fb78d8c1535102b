// The fixtures were made by released code. Add to them, and never make them again.
import { readFileSync } from 'node:fs'
import { deserialize, endGame } from '@2048/core'
import { snapshotOf, turnsSince } from '@2048/core/internal'
import { describe, expect, test } from 'vitest'
import {
  allOf,
  browser,
  gameOf,
  muteLog,
  openContest,
  refusal,
  rowsOf,
  slide,
} from '../../test/contests'
import { newDatabase, NOON, ON_POSTGRES, runSql, stopTime } from '../../test/databases'

async function restore(fixture, change = '') {
  const database = await newDatabase()
  await runSql(
    database,
    readFileSync(new URL(`../../test/${fixture}.sql`, import.meta.url), 'utf8') + change,
  )
  return database
}

describe.skipIf(ON_POSTGRES)('a SQLite file', () => {
  const options = { id: 'first', rules: { size: 3, moveLimit: 12 }, tries: 3 }

  test.each([
    [1, '2z53z12zzzzzb50c2136088514986246f1d435a6a0e2z3z0000000z3z32IUwgT'],
    [2, '2z53z12zzzzzb50c2136088514986246f1d435a6a0e2z4z0000000z3z30HaWX1'],
  ])(
    'in tables %i goes on, with its guest, their round and their unsent turns',
    async (version, code) => {
      const { fetch } = openContest({ ...options, database: await restore(`tables-${version}`) })
      const guest = browser(fetch, { cookie: `g2048_guest=${'0123456789abcdef'.repeat(2)}` })
      const info = await guest.info()
      expect(info.me).toMatchObject({ name: 'Zoë', triesLeft: 1, best: 36, rank: 1 })
      const released = deserialize(code).value
      expect(snapshotOf(gameOf(info))).toEqual(snapshotOf(released))

      const unsent = slide(released, 2)
      const body = { from: 0, turns: turnsSince(unsent, 0) }
      expect(
        (await guest.ask('PUT', '/rounds/4781b6b24981bc39f662d20a979d4345', body)).status,
      ).toBe(200)
      const { answer } = await guest.playOn(gameOf(await guest.info()))
      expect(deserialize(answer.code).value).toEqual(slide(unsent, Infinity))
    },
  )

  test('has scores that count toward the ranks of later players', async () => {
    const database = await restore(
      'tables-1',
      'update g2048_rounds set score = 5000 where best = 1',
    )
    const { answer } = await browser(openContest({ ...options, database }).fetch).play('Ann')
    expect(answer.info.me.rank).toBe(2)
  })
})

describe("an office's database in tables 2", () => {
  const office = {
    id: 'office',
    rules: { size: 5, powerUps: { swap: 2, remove: 2 } },
    timeLimit: 300,
  }
  const restoreOffice = () => restore(`office-2.${ON_POSTGRES ? 'postgres' : 'sqlite'}`)
  const guestOf = ({ fetch }, digit) =>
    browser(fetch, { cookie: `g2048_guest=${digit.repeat(32)}` })
  const best = ON_POSTGRES ? 3420 : 3744

  test('keeps its ranks, its codes and a timed round under way', async () => {
    const database = await restoreOffice()
    const stored = await runSql(
      database,
      'select code, contest from g2048_rounds where best = 1 order by score desc, precedence desc',
    )
    const [underWay, ...over] = stored
      .filter(({ contest }) => contest === 'office')
      .map(({ code }) => code)
    await stopTime(database)
    const contest = openContest({ ...office, database })
    const scores = await allOf(contest.scores())
    expect(rowsOf(scores)).toEqual([`1 Cy ${best}`, '2 Ann 0', '3 ANN 0'])
    expect(scores.map(({ code }) => code)).toEqual([null, ...over])

    const cy = guestOf(contest, 'c')
    const info = await cy.info()
    expect(info.me.round).toMatchObject({ moveCount: 280, endsAt: NOON + 240_000 })
    const { code } = await cy.send(endGame(slide(gameOf(info), 9)), 280)
    expect(deserialize(code).value).toEqual(endGame(slide(deserialize(underWay).value, 9)))

    const members = openContest({ id: 'members', database, player: () => ({ id: 7, name: 'Ann' }) })
    expect(await browser(members.fetch).me()).toMatchObject({ rank: 1, joined: true })
  })

  test('keeps its namesakes, and takes no more of them', async () => {
    const contest = openContest({ ...office, database: await restoreOffice() })
    expect((await guestOf(contest, 'a').start('Ann')).me.name).toBe('Ann')
    expect((await guestOf(contest, 'b').start('ANN')).me.name).toBe('ANN')
    await contest.remove(
      (await allOf(contest.scores())).find(({ name }) => name === 'Ann').playerId,
    )
    expect(refusal(await browser(contest.fetch).start('ann'))).toBe('409 name-taken')
  })

  test('answers for a round that ended before the upgrade', async () => {
    const ann = guestOf(openContest({ ...office, database: await restoreOffice() }), 'a')
    const path = `/rounds/${(await ann.me()).lastRound.id}`
    expect(await ann.ask('PUT', path, { from: 0, turns: '', end: true })).toMatchObject({
      over: true,
    })
    const { round } = await ann.ask('PUT', path, { from: 0, turns: '1' })
    expect(round).toMatchObject({ position: null, code: expect.stringMatching(/^2z/) })
  })
})

test('processes that start at once on an empty database all start', async () => {
  const database = await newDatabase()
  const starts = Array.from({ length: 18 }, async (_, index) => {
    const { fetch } = openContest({ id: 'one', database, tries: 3 })
    return (await browser(fetch).start(`Guest ${index}`)).status
  })
  expect(new Set(await Promise.all(starts))).toEqual(new Set([200]))
})

test("a later release's tables are left alone", async () => {
  const log = muteLog()
  const database = await newDatabase()
  await browser(openContest({ database }).fetch).info()
  await runSql(database, "insert into g2048_migrations values ('9999-later', '')")
  expect((await browser(openContest({ database }).fetch).info()).status).toBe(503)
  expect(log.mock.calls[0][0]).toContain('a later release')
})
