import { randomBytes } from 'node:crypto'
import { endGame, endReason, legalMoves, move } from '@2048/core'
import { openSupplied, suppliedLeft, supply, turnsSince } from '@2048/core/internal'
import { onTestFinished, vi } from 'vitest'
import { createContest } from '../src'
import { place } from './databases'

let contests = 0

export const newId = () => `contest-${++contests}`

export function openContest(options = {}) {
  const { id = newId() } = options
  const contest = createContest({ database: place.database, ...options, id })
  onTestFinished(contest.close)
  return { ...contest, id }
}

/** A host's sign-in, for `browser(send, { 'x-user': 'ann' })`. */
export function byHeader(request) {
  const name = request.headers.get('x-user')
  return name && { id: `id-of-${name}`, name }
}

/** A host's check, for `organiserOf`. */
export const organiser = async (request) => request.headers.get('x-user') === 'boss'

export const refusal = ({ status, code }) => `${status} ${code}`

export const muteLog = () => vi.spyOn(console, 'error').mockImplementation(() => {})

/**
 * One browser, with its token and its cookie. An answer is its JSON, with `status` and `headers`
 * unlisted. `heard` has the text of every answer.
 */
export function browser(send, headers = {}, base = 'http://127.0.0.1') {
  const jar = { 'x-g2048-guest': randomBytes(16).toString('hex'), ...headers }
  const heard = []
  async function ask(method, path, body = method === 'POST' ? {} : undefined, more = {}) {
    const all = {
      ...(body !== undefined && { 'content-type': 'application/json' }),
      ...jar,
      ...more,
    }
    const response = await send(
      new Request(base + path, {
        method,
        headers: Object.entries(all).filter(([, value]) => value),
        body: typeof body === 'object' ? JSON.stringify(body) : body,
      }),
    )
    const cookie = response.headers.get('set-cookie')
    if (cookie) jar.cookie = cookie.split(';')[0]
    const text = await response.text()
    heard.push(text)
    const isJson = response.headers.get('content-type')?.includes('json')
    return Object.defineProperties(isJson ? JSON.parse(text) : { text }, {
      status: { value: response.status },
      headers: { value: response.headers },
    })
  }
  const self = {
    jar,
    heard,
    ask,
    info: () => ask('GET', '/'),
    me: async () => (await self.info()).me,
    scores: async (query = '') => (await ask('GET', `/scores${query}`)).scores,
    join: (name, fields) => ask('POST', '/player', { name, fields }),
    start: (name, fields) => ask('POST', '/rounds', { name, fields }),
    /** Starts a round, and gives its game. */
    deal: async (name, fields) => gameOf(await self.start(name, fields)),
    /** Sends the turns of a game that follow its first `from`. */
    send: (game, from = 0) =>
      ask('PUT', `/rounds/${game.options.seed}`, {
        from,
        turns: turnsSince(game, from),
        end: endReason(game) === 'ended',
      }),
    /** Plays so many turns more, and sends them whenever the tiles run out. */
    async playOn(game, turns = Infinity, choice = 0) {
      const goal = game.moveCount + turns
      for (;;) {
        const from = game.moveCount
        game = slide(game, goal - from, choice)
        const answer = await self.send(game, from)
        if (answer.status !== 200) throw new Error(answer.message)
        game = supply(game, answer.moveCount, answer.spawns)
        if (game.over || game.moveCount === goal) return { game, answer }
      }
    },
    play: async (name, turns) => self.playOn(await self.deal(name), turns),
    /** Plays a round of one move. By `TWO_WAYS`, left scores 4 points and up scores 8. */
    finish: async (direction, name, fields) =>
      self.send(endGame(move(await self.deal(name, fields), direction))),
  }
  return self
}

export function organiserOf(send, headers = { 'x-user': 'boss' }, base = undefined) {
  const { ask } = browser(send, headers, base)
  const self = {
    get: (path = '') => ask('GET', `/organiser${path}`),
    post: (path, body) => ask('POST', `/organiser${path}`, body),
    players: async (query = '') => (await self.get(`/players${query}`)).players,
    pathOf: async (name) => `/players/${(await self.players(`?search=${name}`))[0].key}`,
  }
  return self
}

/** The game of the round under way, as a page opens it. The round's id stands in for the seed. */
export function gameOf({ rules, me, message }) {
  if (!me?.round) throw new Error(message ?? 'No round is under way.')
  return openSupplied({ ...rules, seed: me.round.id }, me.round.position, me.round.spawns)
}

/** Plays the first legal slide each time, or with `choice` -1 the last, while it has tiles. */
export function slide(game, turns, choice = 0) {
  for (let turn = 0; turn < turns && !game.over && suppliedLeft(game) !== 0; turn++) {
    game = move(game, legalMoves(game).at(choice))
  }
  return game
}

export async function allOf(scores) {
  const all = []
  for await (const score of scores) all.push(score)
  return all
}

export const rowsOf = (scores) => scores.map(({ rank, name, score }) => `${rank} ${name} ${score}`)

/** Left scores 4, and up scores 8. Down and right are the same. */
export const TWO_WAYS = {
  startGrid: [
    [2, 2, 0, 4],
    [0, 0, 0, 4],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
  ],
}
