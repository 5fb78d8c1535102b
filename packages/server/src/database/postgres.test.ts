import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { connect, createServer } from 'node:net'
import { TLSSocket } from 'node:tls'
import pg from 'pg'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { browser, muteLog, openContest, rowsOf, TWO_WAYS } from '../../test/contests'
import { KIND, place, runSql } from '../../test/databases'

/** Stands before the database. `accept` joins a client to a connection. Gives the address through it. */
async function startRelay(accept) {
  const url = new URL(place.database)
  const port = Number(url.port)
  const relay = createServer((client) => {
    const server = connect(port, '127.0.0.1')
    client.on('error', () => {}).on('close', () => server.destroy())
    accept(
      client,
      server.on('error', () => {}),
    )
  })
  await once(relay.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void relay.close())
  url.port = relay.address().port
  return url.href
}

/** Lets a request that is stuck run out of patience, without the ten seconds. */
async function timeOut(ask, isStuck) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  const answer = ask()
  while (!(await isStuck())) await new Promise(setImmediate)
  await vi.advanceTimersByTimeAsync(10_000)
  vi.useRealTimers()
  return answer
}

describe.runIf(KIND === 'postgres')('PostgreSQL', () => {
  test('a connection that falls silent is replaced', async () => {
    muteLog()
    const links = []
    const database = await startRelay((client, server) =>
      links.push(client.pipe(server).pipe(client)),
    )
    const ann = browser(openContest({ database }).fetch)
    await ann.join('Ann')
    let swallowed = 0
    for (const client of links)
      client
        .unpipe()
        .on('data', () => swallowed++)
        .resume()
    expect((await timeOut(ann.info, () => swallowed)).status).toBe(503)
    expect((await ann.me()).name).toBe('Ann')
  })

  test('a start that times out spends no try', async () => {
    muteLog()
    const ann = browser(openContest({ tries: 1 }).fetch)
    await ann.join('Ann')
    const other = new pg.Client(place.database)
    await other.connect()
    await other.query('begin; lock table g2048_rounds in share mode')
    const isWaiting = async () =>
      (
        await other.query(
          "select 1 from pg_locks where not granted and relation = 'g2048_rounds'::regclass",
        )
      ).rowCount
    expect((await timeOut(ann.start, isWaiting)).status).toBe(503)
    // The second lock waits for the abandoned transaction to end.
    await other.query('commit; begin; lock table g2048_players, g2048_rounds; commit')
    await other.end()
    expect(await ann.me()).toMatchObject({ triesLeft: 1, round: null })
    expect((await ann.start()).me.round.moveCount).toBe(0)
  })

  test('contests run in two schemas of one database', async () => {
    await runSql(place.database, 'create schema one; create schema two')
    for (const name of ['one', 'two']) {
      const database = `${place.database}?options=-c%20search_path%3D${name}`
      const guest = browser(openContest({ id: 'same', database, rules: TWO_WAYS }).fetch)
      await guest.finish('up', name)
      expect(rowsOf(await guest.scores())).toEqual([`1 ${name} 8`])
    }
  })

  test("a self-signed server's error says what to add to the address, and that works", async () => {
    const log = muteLog()
    const [key, cert] = ['key', 'cert'].map((name) => `${place.folder}/${name}.pem`)
    const request =
      'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1,DNS:localhost'
    execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert], {
      stdio: 'ignore',
    })
    const address = await startRelay((client, server) =>
      client.once('data', () => {
        client.write('S')
        const secure = new TLSSocket(client, {
          isServer: true,
          key: readFileSync(key),
          cert: readFileSync(cert),
        })
        secure
          .on('error', () => {})
          .pipe(server)
          .pipe(secure)
      }),
    )
    const statusWith = async (query) =>
      (await browser(openContest({ database: `${address}?${query}` }).fetch).info()).status
    expect(await statusWith('sslmode=require')).toBe(503)
    expect(log.mock.calls.join()).toMatch(/sslrootcert=FILE.*sslmode=no-verify/)
    expect(await statusWith(`sslmode=require&sslrootcert=${cert}`)).toBe(200)
    expect(await statusWith('sslmode=no-verify')).toBe(200)
  })
})
