import { copyFileSync, statSync } from 'node:fs'
import Database from 'libsql'
import { describe, expect, onTestFinished, test } from 'vitest'
import {
  browser,
  byHeader,
  muteLog,
  openContest,
  rowsOf,
  slide,
  TWO_WAYS,
} from '../../test/contests'
import { newDatabase, ON_POSTGRES, place } from '../../test/databases'

describe.skipIf(ON_POSTGRES)('a SQLite file', () => {
  async function scoresInCopy(id, database) {
    copyFileSync(database, `${database}.copy`)
    return rowsOf(
      await browser(
        openContest({ id, database: `${database}.copy`, rules: TWO_WAYS }).fetch,
      ).scores(),
    )
  }

  test('is whole after close()', async () => {
    const database = await newDatabase()
    const contest = openContest({ database, rules: TWO_WAYS })
    await browser(contest.fetch).finish('up', 'Ann')
    await contest.close()
    expect(await scoresInCopy(contest.id, database)).toEqual(['1 Ann 8'])
  })

  test('takes in its log during play, so that the log stops growing', async () => {
    const database = await newDatabase()
    const { fetch } = openContest({ database, rules: { size: 8 }, player: byHeader })
    const logSizes = []
    for (const name of 'abcd') {
      const player = browser(fetch, { 'x-user': name })
      let game = await player.deal()
      for (let turn = 0; turn < 130; turn++) ({ game } = await player.playOn(game, 1))
      logSizes.push(statSync(`${database}-wal`).size)
    }
    expect(logSizes[3]).toBeLessThan(logSizes[1] * 1.5)
  })

  test('serves two contests of one process at once', async () => {
    const database = await newDatabase()
    const contests = [0, 1].map(() => openContest({ database, rules: TWO_WAYS }))
    const names = [...'abcdefgh']
    const answers = await Promise.all(
      names.map((name, index) => browser(contests[index % 2].fetch).finish('up', name)),
    )
    expect(answers.map(({ score }) => score)).toEqual(names.map(() => 8))
  })

  test("lets the host's own code run while it waits for a lock", async () => {
    const ann = browser(openContest().fetch)
    const game = await ann.deal('Ann')
    const other = new Database(place.database)
    onTestFinished(() => void other.close())
    other.exec(`begin immediate; insert into g2048_contests values ('host', '', '{}')`)
    setTimeout(() => other.exec('commit'), 50)
    expect((await ann.send(slide(game, 1))).status).toBe(200)
    expect(
      other.prepare('select moves from g2048_rounds where id = ?').all([game.options.seed]),
    ).toEqual([{ moves: 1 }])
  })

  test('loses no turn after another program has kept it locked', async () => {
    muteLog()
    const contest = openContest()
    const [ann, bo] = [browser(contest.fetch), browser(contest.fetch)]
    const { game } = await ann.play('Ann', 5)
    const other = new Database(place.database)
    onTestFinished(() => void other.close())
    other.exec(`begin immediate; insert into g2048_contests values ('other', '', '{}')`)
    expect((await ann.send(slide(game, 1))).status).toBe(503)
    await ann.me()
    other.exec('commit')

    const { id } = (await bo.start('Bo')).me.round
    expect(other.prepare('select id from g2048_rounds where id = ?').all([id])).toHaveLength(1)
    expect((await ann.send(slide(game, 1))).status).toBe(200)
  })
})
