import { randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import Database from 'libsql'
import { expect, test } from 'vitest'
import { browser, gameOf, openContest, place, playOn } from '../test/contests'

function openStored(version, change = '') {
  const database = `${place.folder}/${randomUUID()}.db`
  const file = new Database(database)
  file.exec(
    readFileSync(new URL(`../test/tables-${version}.sql`, import.meta.url), 'utf8') + change,
  )
  file.close()
  return openContest({ id: 'first', database, rules: { size: 3, moveLimit: 12 }, tries: 3 })
}

test.each([
  [1, '2z53z12zzzzzb50c2136088514986246f1d435a6a0e2z3z0000000z3z32IUwgT'],
  [2, '2z53z12zzzzzb50c2136088514986246f1d435a6a0e2z4z0000000z3z30HaWX1'],
])('a contest in tables %i goes on, with its guest and their round', async (version, code) => {
  const { fetch } = openStored(version)
  const guest = browser(fetch, { cookie: `g2048_guest=${'0123456789abcdef'.repeat(2)}` })
  const me = await guest.me()
  expect(me).toEqual({
    name: 'Zoë',
    triesLeft: 1,
    best: 36,
    rank: 1,
    round: {
      id: '4781b6b24981bc39f662d20a979d4345',
      code,
      secondsLeft: null,
    },
  })
  const game = playOn(gameOf(me.round), Infinity)
  expect(await guest.send(me.round, game)).toEqual({ score: game.score, over: true, rank: 1 })
})

test('the scores of tables 1 count toward the ranks of later players', async () => {
  const { fetch } = openStored(1, 'update g2048_rounds set score = 5000 where best = 1')
  expect((await browser(fetch).play('Ann')).answer.rank).toBe(2)
})
