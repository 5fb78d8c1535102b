import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { deserialize, legalMoves, move, serialize } from '@2048/core'
import { afterAll, afterEach, beforeAll, onTestFinished, vi } from 'vitest'
import { startPostgres } from '../../../scripts/postgres'
import { createContest } from '../src'

export const ON_POSTGRES = process.env.TEST_DATABASE === 'postgres'

/** The database of a file of tests. Each test has a contest of its own in it. */
export const place = { database: '', folder: '', postgres: undefined }

beforeAll(async () => {
  place.folder = mkdtempSync(join(tmpdir(), '2048-contest-'))
  place.postgres = ON_POSTGRES ? await startPostgres() : undefined
  place.database = place.postgres?.url ?? join(place.folder, 'contest.db')
})
afterAll(async () => {
  await place.postgres?.remove()
  rmSync(place.folder, { recursive: true })
})
afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

let contests = 0

export function openContest(options = {}) {
  const { id = `contest-${++contests}` } = options
  const contest = createContest({ database: place.database, ...options, id })
  onTestFinished(contest.close)
  return { ...contest, id }
}

/** A host's sign-in, for `browser(send, { 'x-user': 'ann' })`. */
export function byHeader(request) {
  const name = request.headers.get('x-user')
  return name && { id: `id-of-${name}`, name }
}

/** One browser, with its cookie. An answer is its JSON, with `status` and `headers` unlisted. */
export function browser(send, headers = {}, base = 'http://127.0.0.1') {
  const jar = { ...headers }
  async function ask(method, path, body, more = {}) {
    const response = await send(
      new Request(base + path, {
        method,
        headers: {
          ...(body !== undefined && { 'content-type': 'application/json' }),
          ...jar,
          ...more,
        },
        body: typeof body === 'object' ? JSON.stringify(body) : body,
      }),
    )
    const cookie = response.headers.get('set-cookie')
    if (cookie) jar.cookie = cookie.split(';')[0]
    return Object.defineProperties(await response.json(), {
      status: { value: response.status },
      headers: { value: response.headers },
    })
  }
  const self = {
    jar,
    ask,
    me: async () => (await ask('GET', '/')).me,
    scores: async (query = '') => (await ask('GET', `/scores${query}`)).scores,
    start: (name) => ask('POST', '/rounds', { name }),
    send: (round, game) => ask('PUT', `/rounds/${round.id}`, { code: serialize(game) }),
    /** Starts a round and sends that many turns of it. */
    async play(name, turns = Infinity) {
      const round = await self.start(name)
      const game = playOn(gameOf(round), turns)
      return { round, game, answer: await self.send(round, game) }
    },
  }
  return self
}

export const gameOf = ({ code }) => deserialize(code).value

/** Plays the first legal slide each time, or with `choice` -1 the last. */
export function playOn(game, turns, choice = 0) {
  for (let turn = 0; turn < turns && !game.over; turn++) {
    game = move(game, legalMoves(game).at(choice))
  }
  return game
}

export async function allOf(scores) {
  const all = []
  for await (const score of scores) all.push(score)
  return all
}

/** Stops `Date` at noon of a day, and returns what moves it on by seconds. */
export function stopTime() {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2030-05-01T12:00Z') })
  return (seconds) => vi.setSystemTime(Date.now() + seconds * 1000)
}

/** Left scores 4, and up scores 8. Down and right are the same. */
export const TWO_WAYS = {
  startGrid: [
    [2, 2, 0, 4],
    [0, 0, 0, 4],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
  ],
}
