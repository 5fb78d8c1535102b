import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, existsSync, readFileSync } from 'node:fs'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { inRoot } from '../../../../scripts/root'
import { browser, openContest, organiserOf, refusal, TWO_WAYS } from '../../test/contests'
import { KIND, newDatabase, place } from '../../test/databases'
import { networkUrls } from './announce'
import { readFlags } from './flags'
import { openByFlags } from './open'

function command(...args) {
  const program = [
    '--import=tsx',
    'packages/server/src/command/main.ts',
    '--database',
    place.database,
  ]
  const child = spawn(process.execPath, [...program, ...args], { cwd: inRoot() })
  const run = { stdout: '', stderr: '', kill: (signal) => child.kill(signal) }
  for (const stream of ['stdout', 'stderr'])
    child[stream].setEncoding('utf8').on('data', (text) => (run[stream] += text))
  run.ended = once(child, 'close').then(([status]) => ({ ...run, status }))
  onTestFinished(() => void child.kill('SIGKILL'))
  return run
}

async function serve(...args) {
  const run = command('--port', '0', ...args)
  const [, url, key] = await vi.waitUntil(
    () => /(http\S+)\/organiser#(\w+)\n/.exec(run.stdout),
    50_000,
  )
  const api = `${url}/api/2048`
  return {
    run,
    url,
    key,
    guest: (jar) => browser(fetch, jar, api),
    boss: (sent = key, more = {}) => organiserOf(fetch, { 'x-g2048-key': sent, ...more }, api),
    stop: (signal) => run.kill(signal) && run.ended,
  }
}

test('flags give the rules, the limits and the dates', () => {
  const flags =
    '--size 3x5 --merge fibonacci --rules {"target":8} --tries 3 --time-limit 60 --live --title none'
  const dates = ['--opens', '2030-05-01 9:30', '--closes', '2030-05-31']
  const { host, rules, terms } = readFlags([...flags.split(' '), ...dates])
  expect({ host, rules, terms }).toEqual({
    host: '127.0.0.1',
    rules: {
      rules: { size: { rows: 3, columns: 5 }, merge: 'fibonacci', target: 8 },
      timeLimit: 60,
      live: true,
    },
    terms: {
      title: null,
      tries: 3,
      opens: +new Date(2030, 4, 1, 9, 30),
      closes: +new Date(2030, 4, 31, 23, 59, 59),
    },
  })
})

test.each([
  '--tries=three',
  '--tries=0',
  '--size=big',
  '--rules={size:5}',
  '--opens=01/02/2030',
  '--closes=2030-02-30',
  '--closes=2030-05-01 --opens=2030-05-02',
  '--port=70000',
  '--locale=xx',
])('%s is refused by name', (flags) =>
  expect(() => readFlags(flags.split(' '))).toThrow(`${flags.split('=')[0]} must be`),
)

test('an unknown flag is refused by name', () =>
  expect(() => readFlags(['--trys', '3'])).toThrow('There is no flag --trys. See --help.'))

test('--origins lets the pages of other sites in', async () => {
  const args = ['--database', place.database, '--origins', 'https://a.example, https://b.example/']
  const { contest } = await openByFlags(readFlags(args))
  onTestFinished(contest.close)
  const infoFrom = (origin) => browser(contest.fetch, { origin }).info()
  expect((await infoFrom('https://b.example')).status).toBe(200)
  expect(refusal(await infoFrom('https://c.example'))).toBe('403 other-origin')
})

test('a phone is given addresses that it can open', () => {
  expect(networkUrls({ address: '127.0.0.1', port: 80 })).toEqual([])
  expect(networkUrls({ address: '192.168.1.7', port: 81 })).toEqual(['http://192.168.1.7:81/'])
  expect(networkUrls({ address: '0.0.0.0', port: 80 }).join()).not.toMatch(/\/\/(0|127)\./)
})

test('other rules after a trial are refused with what differs', async () => {
  const { id, fetch } = openContest({ timeLimit: 60 })
  await browser(fetch).start('Ann')
  const open = (...args) => openByFlags(readFlags(['--database', place.database, ...args]))
  await expect(open('--id', id, '--time-limit', '90')).rejects.toThrow(
    /timeLimit 60, not 90\..*--id/,
  )
  await expect(open('--live')).rejects.toThrow('--live needs a --time-limit')
})

describe.runIf(['sqlite', 'postgres'].includes(KIND))('the command', () => {
  test('exports a name and an id as text, and that id removes the player', async () => {
    const player = () => ({ id: '1234567890123456789', name: 'Zoë' })
    const { id, fetch } = openContest({
      rules: TWO_WAYS,
      player,
      fields: { team: { type: 'text', label: 'Team' } },
    })
    const guest = browser(fetch)
    await guest.finish('up', undefined, { team: 'Red' })

    const file = `${place.folder}/scores.csv`
    const [{ stdout }] = await Promise.all([
      command('export', '--id', id).ended,
      command('export', '--id', id, '--out', file).ended,
    ])
    expect(stdout).toMatch(/^\ufeffrank,.*,team\n1,Zoë,8,.*,'1234567890123456789,.*,Red\n$/)
    expect(readFileSync(file, 'utf8')).toBe(stdout)
    expect((await command('remove', "'1234567890123456789", '--id', id).ended).status).toBe(0)
    expect(await guest.scores()).toEqual([])
  })

  test('remembers its terms, its rules and its keys through a restart', async () => {
    const database = await newDatabase()
    const rules = ['--rules', JSON.stringify(TWO_WAYS), '--time-limit', '600']
    const first = await serve(
      '--database',
      database,
      '--title',
      'Cup',
      '--tries',
      '2',
      '--closes',
      '2099-01-01',
      ...rules,
    )
    const ann = first.guest()
    await ann.finish('up', 'Ann')
    await first.boss().post('/terms', { closes: 'now' })
    const rival = await command(
      '--database',
      database,
      '--port',
      new URL(first.url).port,
      '--tries',
      '9',
    ).ended
    expect([rival.status, rival.stderr]).toEqual([
      1,
      expect.stringMatching(/^Port \d+ is in use.*--port\.\n$/),
    ])
    expect((await first.stop('SIGINT')).status).toBe(0)

    // The copy of one file is the whole contest.
    const copy = KIND === 'sqlite' ? `${database}.copy` : database
    if (copy !== database) copyFileSync(database, copy)
    const second = await serve('--database', copy, '--title', 'New cup', '--closes', '2099-01-01')
    expect(await second.guest(ann.jar).info()).toMatchObject({
      title: 'New cup',
      tries: 2,
      timeLimit: 600,
      me: { best: 8 },
    })
    expect(refusal(await second.guest().start('Bo'))).toBe('403 closed')
    expect((await second.boss(first.key).get()).status).toBe(200)
    expect((await second.stop('SIGTERM')).stderr).toMatch(
      /goes on with "Cup".*another --id\.\n--closes was changed on the organiser's page.*\nWarning: it closed/,
    )
    if (KIND === 'sqlite')
      expect(readFileSync(copy, 'latin1')).not.toMatch(new RegExp(`${first.key}|${second.key}`))

    const third = await serve(
      '--database',
      copy,
      '--closes',
      'none',
      '--tries',
      'none',
      '--new-key',
    )
    expect(await third.boss().get()).toMatchObject({ title: 'New cup', tries: null, closes: null })
    const guesses = await Promise.all(Array.from({ length: 12 }, () => third.boss(first.key).get()))
    expect(guesses.map(({ status }) => status).sort()).toEqual([...Array(10).fill(403), 429, 429])
    expect(refusal(await third.boss('').get())).toBe('403 not-organiser')
    expect((await third.boss().get()).status).toBe(200)
    const { stdout, stderr } = await third.stop('SIGTERM')
    expect((stdout + stderr).split(third.key)).toHaveLength(2)
    expect(stdout).toContain(`${third.url}/screen\n`)
  })
})

test.runIf(KIND === 'sqlite')('an export from a file that is not there makes none', async () => {
  const file = `${place.folder}/typo.db`
  expect(await command('export', '--database', file).ended).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('There is no file'),
  })
  expect(existsSync(file)).toBe(false)
})
