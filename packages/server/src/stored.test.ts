import { readFileSync } from 'node:fs'
import Database from 'libsql'
import { expect, test } from 'vitest'
import { browser, gameOf, openContest, place, playOn } from '../test/contests'

test('a contest that the first tables hold goes on, with its guest and their round', async () => {
  const database = `${place.folder}/first.db`
  const file = new Database(database)
  file.exec(readFileSync(new URL('../test/tables-1.sql', import.meta.url), 'utf8'))
  file.close()

  const { fetch } = openContest({
    id: 'first',
    database,
    rules: { size: 3, moveLimit: 12 },
    tries: 3,
  })
  const guest = browser(fetch, { cookie: `g2048_guest=${'0123456789abcdef'.repeat(2)}` })
  const me = await guest.me()
  expect(me).toEqual({
    name: 'Zoë',
    triesLeft: 1,
    best: 36,
    rank: 1,
    round: {
      id: '4781b6b24981bc39f662d20a979d4345',
      code: '2z53z12zzzzzb50c2136088514986246f1d435a6a0e2z3z0000000z3z32IUwgT',
      secondsLeft: null,
    },
  })
  const game = playOn(gameOf(me.round), Infinity)
  expect(await guest.send(me.round, game)).toEqual({ score: game.score, over: true, rank: 1 })
})
