import { describe, expect, test, vi } from 'vitest'
import { allOf, browser, byHeader, gameOf, openContest, place, playOn } from '../test/contests'
import { createContest } from '.'

const refusal = ({ status, code }) => `${status} ${code}`

test.each([
  [{ id: undefined }, 'id must be some text'],
  [{ tries: 0 }, 'tries must be a whole number from 1'],
  [{ timeLimit: '60' }, 'timeLimit must be a number'],
  [{ closes: '2030-01-01' }, 'closes must be a valid Date'],
  [{ opens: new Date(2), closes: new Date(1) }, 'closes must be later than opens'],
  [{ rules: { seed: 1 } }, 'without a seed'],
  [{ rules: { size: 99 } }, 'size must be'],
  [{ basePath: 'api' }, 'basePath must be a path'],
  [{ database: 'mysql://user:secret@127.0.0.1/db' }, /SQLite file, or a postgres:\/\/ address\.$/],
  [{ trys: 3 }, '"trys" is no option'],
])('%o is refused at once', (options, message) => {
  expect(() => createContest({ id: 'a', ...options })).toThrow(message)
})

test.each(['/api/2048', '/api/2048/'])(
  'it answers under the basePath %s alone',
  async (basePath) => {
    const visitor = browser(openContest({ basePath }).fetch)
    for (const path of ['/api/2048', '/api/2048/', '/api/2048/scores']) {
      const { status, headers } = await visitor.ask('GET', path)
      expect([status, headers.get('cache-control')], path).toEqual([200, 'no-store'])
    }
    expect(refusal(await visitor.ask('GET', '/scores'))).toBe('404 not-found')
  },
)

describe('a guest', () => {
  test('gets a lasting cookie that no script or other site can use', async () => {
    const { fetch } = openContest()
    const cookieOf = async (headers) =>
      (await browser(fetch, headers).start('Ann')).headers.get('set-cookie')
    expect(await cookieOf()).toMatch(/; Max-Age=34560000; Path=\/; HttpOnly; SameSite=Lax$/)
    expect(await cookieOf({ 'x-forwarded-proto': 'https' })).toContain('Secure')
  })

  test("can neither read nor move another's round, and learns no id", async () => {
    const contest = openContest()
    const [ann, bo, stranger] = [0, 1, 2].map(() => browser(contest.fetch))
    const { round, game } = await ann.play('Ann', 5)
    await bo.play('Ann', 1)
    const answers = [
      await bo.send(round, playOn(game, 1)),
      await stranger.send(round, gameOf(round)),
    ]
    expect(answers.map(refusal)).toEqual(['404 not-found', '401 sign-in'])

    const heard = JSON.stringify([
      answers,
      await bo.ask('GET', '/'),
      await bo.ask('GET', '/scores?limit=1'),
    ])
    const scores = await allOf(contest.scores())
    const token = ann.jar.cookie.split('=')[1]
    for (const secret of [game.options.seed, token, ...scores.map(({ playerId }) => playerId)]) {
      expect(heard).not.toContain(secret)
    }
    expect(JSON.stringify(scores)).not.toContain(token)
  })

  test.each([
    undefined,
    7,
    '',
    '  ',
    '\u200b',
    'a\nb',
    'a\0',
    'a\u202eb',
    'a\u200f',
    '\ud83d',
    'x'.repeat(41),
  ])('cannot be called %j', async (name) => {
    const guest = browser(openContest().fetch)
    expect(refusal(await guest.start(name))).toBe('400 invalid-name')
    expect(guest.jar.cookie).toBeUndefined()
  })

  test.each([
    ['  Ann   Lee ', 'Ann Lee'],
    ["<b>'); drop table--", "<b>'); drop table--"],
    ['👩‍👩‍👧 علی‌رضا', '👩‍👩‍👧 علی‌رضا'],
    ['Zoe\u0308', 'Zoë'],
  ])('can be called %j', async (typed, name) => {
    const guest = browser(openContest().fetch)
    await guest.play(typed, 1)
    expect(await guest.scores()).toMatchObject([{ name }])
  })
})

describe("with the host's sign-in", () => {
  test('a stranger may look, and is told to sign in', async () => {
    const stranger = browser(openContest({ player: async () => null }).fetch)
    expect(await stranger.ask('GET', '/')).toMatchObject({ me: null, signIn: true })
    expect(refusal(await stranger.start('Ann'))).toBe('401 sign-in')
  })

  test("a player has the host's name and the same round on every device, with no cookie", async () => {
    const { fetch } = openContest({ tries: 1, player: () => ({ id: 7, name: 'Ann\u202e\nLee' }) })
    const [phone, laptop] = [browser(fetch), browser(fetch)]
    expect(await phone.me()).toEqual({
      name: 'Ann Lee',
      triesLeft: 1,
      best: null,
      rank: null,
      round: null,
    })
    const round = await phone.start('Somebody else')
    expect(await laptop.me()).toMatchObject({ name: 'Ann Lee', triesLeft: 0, round })
    expect(phone.jar.cookie).toBeUndefined()
  })

  test.each([() => ({ name: 'No id' }), () => Promise.reject(new Error('secret'))])(
    'its fault goes to the log, and not to the player',
    async (player) => {
      const log = vi.spyOn(console, 'error').mockImplementation(() => {})
      const answer = await browser(openContest({ player }).fetch).start()
      expect([answer.status, answer.message]).toEqual([500, 'Something went wrong on the server.'])
      expect(log).toHaveBeenCalledOnce()
    },
  )
})

test('a write takes a JSON object alone', async () => {
  const guest = browser(openContest().fetch)
  const asText = { 'content-type': 'text/plain; application/json' }
  expect(refusal(await guest.ask('POST', '/rounds', { name: 'Ann' }, asText))).toBe('415 not-json')
  for (const body of ['{', '[]', 'null', '"Ann"']) {
    expect(refusal(await guest.ask('POST', '/rounds', body)), body).toBe('400 invalid-request')
  }
  const { id } = await guest.start('Ann')
  expect(refusal(await guest.ask('PUT', `/rounds/${id}`, { code: 5 }))).toBe('400 invalid-request')
})

test('a body that is too large is refused before it has been read', async () => {
  let pieces = 0
  const body = new ReadableStream({
    pull: (stream) => (++pieces < 1000 ? stream.enqueue(new Uint8Array(65_536)) : stream.close()),
  })
  const headers = { 'content-type': 'application/json' }
  const request = new Request('http://127.0.0.1/rounds', {
    method: 'POST',
    headers,
    body,
    duplex: 'half',
  })
  expect((await openContest().fetch(request)).status).toBe(413)
  expect(pieces).toBeLessThan(10)
})

test('a player who asks too often waits, and nobody else does', async () => {
  const { fetch } = openContest({ player: byHeader })
  const [ann, bo] = ['ann', 'bo'].map((name) => browser(fetch, { 'x-user': name }))
  const answers = await Promise.all(Array.from({ length: 201 }, () => ann.ask('GET', '/')))
  expect(answers.filter(({ status }) => status === 200)).toHaveLength(200)
  expect(refusal(answers[200])).toBe('429 too-many-requests')
  expect(Number(answers[200].headers.get('retry-after'))).toBeGreaterThan(0)
  expect((await bo.start()).status).toBe(200)
})

test('an office of a thousand can join from one address, and then another address still can', async () => {
  const { fetch } = openContest()
  const from = (address) => browser(fetch, { 'x-forwarded-for': address })
  const office = Array.from({ length: 1000 }, (_, index) => from(`made-up-${index}, 127.0.0.2`))
  const answers = await Promise.all(office.map((guest) => guest.start('Ann')))
  expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200]))
  expect(refusal(await from('127.0.0.2').start('Bo'))).toBe('429 too-many-requests')
  expect((await from('127.0.0.3').start('Bo')).status).toBe(200)
  expect((await office[0].play(undefined, 1)).answer.status).toBe(200)
})

test('a database that cannot be opened is a 503 that gives nothing away', async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {})
  const { fetch } = openContest({ database: `${place.folder}/no/such/folder.db` })
  const answer = await browser(fetch).start('Ann')
  expect([answer.status, answer]).toEqual([
    503,
    { code: 'unavailable', message: 'The scores cannot be reached just now.' },
  ])
  expect(log.mock.calls[0][0]).toContain('folder.db')
})
