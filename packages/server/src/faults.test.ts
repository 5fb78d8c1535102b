// Real processes that are killed, or that race.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, copyFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { endGame, move } from '@2048/core'
import { snapshotOf } from '@2048/core/internal'
import { expect, onTestFinished, test, vi } from 'vitest'
import { freePort, startPostgres } from '../../../scripts/postgres'
import { inRoot } from '../../../scripts/root'
import { browser, gameOf, openContest, rowsOf, slide, TWO_WAYS } from '../test/contests'
import { KIND, newDatabase, ON_POSTGRES, place, runSql } from '../test/databases'

/** A server in a process of its own, which can be killed and started again on the same port. */
async function startServer(options) {
  const port = await freePort()
  const args = [
    'packages/server/test/server.ts',
    port,
    JSON.stringify({ database: place.database, ...options }),
  ]
  let child
  const server = {
    as: (name) => browser(fetch, { 'x-user': name }, `http://127.0.0.1:${port}`),
    async start() {
      child = spawn(process.execPath, ['--import=tsx', ...args], {
        cwd: inRoot(),
        stdio: ['ignore', 'pipe', 'ignore'],
      })
      await once(child.stdout, 'data')
    },
    kill: () => child.kill('SIGKILL') && once(child, 'exit'),
  }
  onTestFinished(server.kill)
  await server.start()
  return server
}

/** Asks until the server is back, as the page does. */
async function patiently(ask, faults = []) {
  for (let attempt = 0; attempt < 500; attempt++) {
    const answer = await ask().catch(() => undefined)
    if (answer && ![429, 503].includes(answer.status)) return answer
    faults.push(answer)
    await sleep(100)
  }
  throw new Error('The server never came back.')
}

/** Eight players play while `disaster` strikes. After it, each must find all that they were answered. */
async function playThrough(server, disaster) {
  const faults = []
  let answers = 0
  let isPast = false
  async function play(player) {
    let game = gameOf(await patiently(player.start, faults))
    for (let isLast = false; !isLast; answers++) {
      isLast = isPast
      const held = gameOf(await patiently(player.info, faults))
      expect(snapshotOf(held)).toEqual(snapshotOf(game))
      game = slide(held, 1)
      const answer = await patiently(() => player.send(game, held.moveCount), faults)
      expect(answer).toMatchObject({ score: game.score, over: false })
    }
  }
  async function strike() {
    await vi.waitUntil(() => answers > 40, 30_000)
    await disaster(() => vi.waitUntil(() => faults.length > 8, 30_000))
    isPast = true
  }
  await Promise.all([strike(), ...Array.from('abcdefgh', (name) => play(server.as(name)))])
  return faults
}

test('no answered turn is lost when the server is killed in a live round, and the round goes on', async () => {
  const server = await startServer({ id: 'killed', rules: { size: 8 }, live: true, timeLimit: 600 })
  const { startsAt, endsAt } = (await server.as('boss').ask('POST', '/organiser/round/start'))
    .liveRound
  const skipCountdown = `replace(state, '${startsAt}', '${startsAt - 5000}')`
  await runSql(
    place.database,
    `update g2048_contests set state = ${skipCountdown} where id = 'killed'`,
  )
  await playThrough(server, async (noticed) => {
    await server.kill()
    await noticed()
    await server.start()
  })
  expect(await server.as('a').ask('GET', '/live')).toMatchObject({
    playing: 8,
    liveRound: { endsAt, phase: 'playing' },
  })
})

test.runIf(KIND === 'postgres')(
  'nor when PostgreSQL crashes, which the server outlives',
  async () => {
    const postgres = await startPostgres()
    onTestFinished(postgres.remove)
    const server = await startServer({ id: 'crashed', database: postgres.url, rules: { size: 8 } })
    const faults = await playThrough(server, async (noticed) => {
      await postgres.crash()
      await noticed()
      await postgres.start()
    })
    expect(faults).not.toContain(undefined)
  },
)

test('two processes start on an empty database, and never give an extra try or accept two lines', async () => {
  const options = { id: 'racing', database: await newDatabase(), rules: TWO_WAYS, tries: 3 }
  const servers = await Promise.all([startServer(options), startServer(options)])
  const firsts = await Promise.all(servers.map((server) => server.as('a').info()))
  expect(firsts.map(({ status }) => status)).toEqual([200, 200])

  async function race(name) {
    const devices = [...servers, ...servers].map((server) => server.as(name))
    const together = (ask) =>
      Promise.all(devices.map((device, index) => patiently(() => ask(device, index))))
    let best = 0
    for (let number = 1; number <= 3; number++) {
      const [game, ...others] = (await together((device) => device.start())).map(gameOf)
      expect(others).toEqual([game, game, game])
      const lines = ['left', 'up', 'down', 'right'].map((way) => endGame(move(game, way)))
      const answers = await together((device, index) => device.send(lines[index]))
      const accepted = lines.filter((_, index) => answers[index].status === 200)
      expect(accepted).toHaveLength(1)
      expect(answers.flatMap(({ round }) => round?.position ?? [])).toEqual(
        Array(3).fill(snapshotOf(accepted[0])),
      )
      best = Math.max(best, accepted[0].score)
    }
    const refused = await together((device) => device.start())
    expect(refused.map(({ code }) => code)).toEqual(Array(4).fill('no-tries'))
    return `${name} ${best}`
  }

  const bests = await Promise.all(Array.from('abcdef', race))
  const listed = (await servers[0].as('a').scores()).map(({ name, score }) => `${name} ${score}`)
  expect(listed.sort()).toEqual(bests)
})

test.skipIf(ON_POSTGRES)('a file that was read-only is written once it may be', async () => {
  const database = await newDatabase()
  const made = openContest({ id: 'read-only', database })
  await browser(made.fetch).info()
  await made.close()
  const file = `${database}.copy`
  copyFileSync(database, file)
  chmodSync(file, 0o444)
  chmodSync(place.folder, 0o777)
  const ann = (await startServer({ id: 'read-only', database: file, unprivileged: true })).as('Ann')
  expect((await ann.start()).status).toBe(503)
  chmodSync(file, 0o666)
  expect((await ann.start()).status).toBe(200)
})

test.runIf(ON_POSTGRES)("processes whose clocks differ go by the database's", async () => {
  const options = { id: 'clocks', rules: TWO_WAYS, timeLimit: 60 }
  const [slow, fast] = await Promise.all([
    startServer(options),
    startServer({ ...options, clockAhead: 90_000 }),
  ])
  const game = move(await slow.as('first').deal(), 'up')
  expect(await fast.as('first').send(game)).toMatchObject({ score: 8, over: false })
  await slow.as('second').finish('up')
  expect(rowsOf(await slow.as('first').scores())).toEqual(['1 first 8', '2 second 8'])
  const [early, late] = [await fast.as('first').ask('GET', '/live'), await slow.as('first').info()]
  expect(early.now).toBeLessThanOrEqual(late.now + 1)
})
