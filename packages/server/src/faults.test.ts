import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { endGame, move, serialize } from '@2048/core'
import Database from 'libsql'
import { expect, onTestFinished, test, vi } from 'vitest'
import { freePort } from '../../../scripts/postgres'
import { inRoot } from '../../../scripts/root'
import {
  browser,
  gameOf,
  ON_POSTGRES,
  openContest,
  place,
  playOn,
  TWO_WAYS,
} from '../test/contests'

/** A server in a process of its own, which can be killed and started again on the same port. */
async function startServer(options) {
  const port = await freePort()
  const args = [
    'packages/server/test/server.ts',
    port,
    JSON.stringify({ ...options, database: place.database }),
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
async function patiently(ask, onFault) {
  for (let attempt = 0; attempt < 500; attempt++) {
    const answer = await ask().catch(() => undefined)
    if (answer && ![429, 503].includes(answer.status)) return answer
    onFault(answer)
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
    const round = await patiently(
      () => player.start(),
      (fault) => faults.push(fault),
    )
    let game = gameOf(round)
    for (let isLast = false; !isLast; answers++) {
      isLast = isPast
      const { me } = await patiently(
        () => player.ask('GET', '/'),
        (fault) => faults.push(fault),
      )
      expect(me.round).toMatchObject({ id: round.id, code: serialize(game) })
      game = playOn(game, 1)
      const answer = await patiently(
        () => player.send(round, game),
        (fault) => faults.push(fault),
      )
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

test('no answered turn is lost when the server is killed under load', async () => {
  const server = await startServer({ id: 'killed', rules: { size: 8 } })
  await playThrough(server, async (noticed) => {
    await server.kill()
    await noticed()
    await server.start()
  })
})

test.runIf(ON_POSTGRES)('nor when PostgreSQL crashes, which the server outlives', async () => {
  const server = await startServer({ id: 'crashed', rules: { size: 8 } })
  const faults = await playThrough(server, async (noticed) => {
    await place.postgres.crash()
    await noticed()
    await place.postgres.start()
  })
  expect(faults).not.toContain(undefined)
})

test.skipIf(ON_POSTGRES)('nor after another program has kept the SQLite file locked', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {})
  const contest = openContest()
  const [ann, bo] = [browser(contest.fetch), browser(contest.fetch)]
  const { round, game } = await ann.play('Ann', 5)
  const other = new Database(place.database)
  onTestFinished(() => other.close())
  other.exec(`begin immediate; insert into g2048_contests values ('other', '{}')`)
  expect((await ann.send(round, playOn(game, 1))).status).toBe(503)
  await ann.me()
  other.exec('commit')

  const { code } = await bo.start('Bo')
  expect(other.prepare('select name from g2048_rounds where code = ?').all([code])).toHaveLength(1)
  expect((await ann.send(round, playOn(game, 1))).status).toBe(200)
})

test('two processes never give an extra try, or accept two lines of one round', async () => {
  const options = { id: 'racing', rules: TWO_WAYS, tries: 3 }
  const servers = await Promise.all([startServer(options), startServer(options)])

  async function race(name) {
    const devices = [...servers, ...servers].map((server) => server.as(name))
    const together = (ask) =>
      Promise.all(
        devices.map((device, index) =>
          patiently(
            () => ask(device, index),
            () => {},
          ),
        ),
      )
    let best = 0
    for (let number = 1; number <= 3; number++) {
      const [round, ...others] = await together((device) => device.start())
      expect(others).toEqual([round, round, round])
      const lines = ['left', 'up', 'down', 'right'].map((way) => endGame(move(gameOf(round), way)))
      const answers = await together((device, index) => device.send(round, lines[index]))
      const accepted = lines.filter((_, index) => answers[index].status === 200)
      expect(accepted).toHaveLength(1)
      expect(answers.flatMap(({ current }) => current ?? [])).toEqual(
        Array(3).fill(serialize(accepted[0])),
      )
      best = Math.max(best, accepted[0].score)
    }
    const refused = await together((device) => device.start())
    expect(refused.map(({ code }) => code)).toEqual(Array(4).fill('no-tries'))
    return `${name} ${best}`
  }

  const bests = await Promise.all(Array.from('abcdefghij', race))
  const listed = (await servers[0].as('a').scores()).map(({ name, score }) => `${name} ${score}`)
  expect(listed.sort()).toEqual(bests)
})
