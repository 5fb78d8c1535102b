import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { endGame, move, serialize } from '@2048/core'
import { expect, test } from 'vitest'
import { inRoot } from '../../../../scripts/root'
import { browser, gameOf, openContest, place, stopTime, TWO_WAYS } from '../../test/contests'
import { readFlags } from './flags'

function command(...args) {
  const program = [
    '--import=tsx',
    'packages/server/src/command/main.ts',
    '--database',
    place.database,
  ]
  return spawnSync(process.execPath, [...program, ...args], { cwd: inRoot(), encoding: 'utf8' })
}

test('flags give the rules, the limits and the dates', () => {
  const flags = '--size 3x5 --merge fibonacci --rules {"target":8} --tries 3 --time-limit 60'
  const dates = ['--opens', '2030-05-01 09:30', '--closes', '2030-05-31']
  expect(readFlags([...flags.split(' '), ...dates])).toMatchObject({
    host: '127.0.0.1',
    contest: {
      rules: { size: { rows: 3, columns: 5 }, merge: 'fibonacci', target: 8 },
      tries: 3,
      timeLimit: 60,
      opens: new Date(2030, 4, 1, 9, 30),
      closes: new Date(2030, 4, 31, 23, 59, 59),
    },
  })
})

test.each([
  '--tries=three',
  '--size=big',
  '--rules={size:5}',
  '--opens=01/02/2030',
  '--closes=2030-02-30',
])('%s is refused by name', (flag) =>
  expect(() => readFlags([flag])).toThrow(`${flag.split('=')[0]} must be`),
)

test('the export keeps a name as text, and its id removes the player', async () => {
  const wait = stopTime()
  const { id, fetch } = openContest({ rules: TWO_WAYS })
  const guest = browser(fetch)
  const round = await guest.start('=1+1, "Zoë"')
  const game = endGame(move(gameOf(round), 'up'))
  wait(2)
  await guest.send(round, game)

  const csv = command('export', '--id', id).stdout
  const [playerId] = /guest-\w+/.exec(csv)
  expect(csv).toBe(
    '\ufeffrank,name,score,topTile,moves,seconds,movesPerSecond,playerId,code\n' +
      `1,"'=1+1, ""Zoë""",8,8,1,2,0.5,${playerId},${serialize(game)}\n`,
  )
  expect(command('remove', playerId, '--id', id).status).toBe(0)
  expect(await guest.scores()).toEqual([])
})

test('an export from a file that is not there makes none', () => {
  const file = `${place.folder}/typo.db`
  expect(command('export', '--database', file)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('There is no file'),
  })
  expect(existsSync(file)).toBe(false)
})
