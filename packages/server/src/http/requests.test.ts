import { describe, expect, test } from 'vitest'
import { browser, byHeader, muteLog, openContest, refusal } from '../../test/contests'
import { KIND, place, stopTime } from '../../test/databases'

test.each(['/api/2048', '/api/2048/'])(
  'it answers under the basePath %s alone',
  async (basePath) => {
    const visitor = browser(openContest({ basePath }).fetch)
    for (const path of ['/api/2048', '/api/2048/', '/api/2048/scores']) {
      const { status, headers, g2048 } = await visitor.ask('GET', path)
      expect([status, headers.get('cache-control'), g2048], path).toEqual([200, 'no-store', 2])
    }
    const lost = await visitor.ask('GET', '/scores')
    expect([refusal(lost), lost.g2048]).toEqual(['404 not-found', 2])
  },
)

test('a write takes a JSON object alone', async () => {
  const guest = browser(openContest().fetch)
  const asText = { 'content-type': 'text/plain; application/json' }
  for (const path of ['/rounds', '/player', '/player/leave']) {
    expect(refusal(await guest.ask('POST', path, { name: 'Ann' }, asText))).toBe('415 not-json')
  }
  for (const body of ['{', '[]', 'null', '"Ann"', '{"name":7}', '{"name":"Ann","fields":7}']) {
    expect(refusal(await guest.ask('POST', '/rounds', body)), body).toBe('400 invalid-request')
  }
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

describe('a page of another origin', () => {
  const origin = 'https://brand.example'
  const allowed = ({ headers }) => headers.get('access-control-allow-origin')

  test('plays if origins lists it, with no cookie', async () => {
    const { fetch } = openContest({ origins: ['HTTPS://Brand.example:443/'] })
    const guest = browser(fetch, { origin, 'sec-fetch-site': 'cross-site' })
    const preflight = await guest.ask('OPTIONS', '/rounds')
    expect([preflight.status, allowed(preflight)]).toEqual([204, origin])
    expect(preflight.headers.get('access-control-allow-headers')).toContain('x-g2048-guest')
    expect(allowed(await guest.start(''))).toBe(origin)
    const { answer } = await guest.play('Ann', 3)
    expect([allowed(answer), answer.headers.get('vary')]).toEqual([
      origin,
      expect.stringContaining('origin'),
    ])
  })

  test.each([
    { origin: 'https://brand.example.other.example', 'sec-fetch-site': 'cross-site' },
    { origin: 'http://127.0.0.1:8080', 'sec-fetch-site': 'same-site' },
    { origin: 'http://brand.example' },
    { origin: 'null' },
    {
      origin: 'http://other.example',
      'x-forwarded-for': '127.0.0.2',
      'x-forwarded-host': 'cup.example',
    },
  ])('can neither read nor write as %j', async (headers) => {
    const ann = browser(openContest({ origins: [origin] }).fetch)
    await ann.join('Ann')
    for (const [method, path] of [
      ['OPTIONS', '/rounds'],
      ['GET', '/'],
      ['POST', '/rounds'],
      ['POST', '/player/leave'],
    ]) {
      const answer = await ann.ask(method, path, undefined, headers)
      expect([refusal(answer), allowed(answer)]).toEqual(['403 other-origin', null])
    }
    expect(await ann.me()).toMatchObject({ name: 'Ann', round: null })
  })

  test.each([
    { origin: 'http://127.0.0.1' },
    { origin: 'https://cup.example', 'sec-fetch-site': 'same-origin' },
    { origin: 'http://cup.example', 'x-forwarded-host': 'cup.example' },
    { origin: 'http://cup.example', 'x-forwarded-for': '127.0.0.2' },
  ])("is not mistaken for the contest's own behind a proxy, as %j", async (headers) => {
    const ann = browser(openContest().fetch, headers)
    const answer = await ann.start('Ann')
    expect([answer.status, allowed(answer)]).toEqual([200, null])
    expect(refusal(await ann.ask('OPTIONS', '/rounds'))).toBe('403 other-origin')
  })
})

// These count in memory, so one kind of database shows them.
describe.runIf(KIND === 'sqlite')('limits', () => {
  const statusesOf = async (count, ask) =>
    new Set((await Promise.all(Array.from({ length: count }, ask))).map(({ status }) => status))

  test('a player who asks too often waits, and nobody else does', async () => {
    await stopTime()
    const { fetch } = openContest({ player: byHeader })
    const [ann, bo] = ['ann', 'bo'].map((name) => browser(fetch, { 'x-user': name }))
    expect(await statusesOf(200, ann.info)).toEqual(new Set([200]))
    const answer = await ann.info()
    expect([refusal(answer), answer.retryAfter, answer.headers.get('retry-after')]).toEqual([
      '429 too-many-requests',
      10,
      '10',
    ])
    expect((await bo.start()).status).toBe(200)
  })

  test('a guest does not get round the limit with a new token beside their cookie', async () => {
    await stopTime()
    const { fetch } = openContest()
    const ann = browser(fetch)
    await ann.join('Ann')
    const ask = () => browser(fetch, { cookie: ann.jar.cookie }).info()
    expect(await statusesOf(199, ask)).toEqual(new Set([200]))
    expect(refusal(await ask())).toBe('429 too-many-requests')
  })

  test('strangers at an address are limited, with a made-up token too, and its players are not', async () => {
    const wait = await stopTime()
    const { fetch } = openContest()
    const ann = browser(fetch)
    await ann.join('Ann')
    await wait(11)
    const stranger = (index) => browser(fetch, index % 100 ? { 'x-g2048-guest': '' } : {})
    const look = (_, index) => stranger(index).ask('GET', index % 100 > 1 ? '/live' : '/scores')
    expect(await statusesOf(1500, look)).toEqual(new Set([200]))
    expect(await statusesOf(3, look)).toEqual(new Set([429]))
    expect((await ann.ask('GET', '/scores')).status).toBe(200)
    expect((await browser(fetch, { 'x-forwarded-for': '127.0.0.2' }).info()).status).toBe(200)
  })

  test('an office of a thousand can join from one address, and then another address still can', async () => {
    const { fetch } = openContest()
    const from = (address) => browser(fetch, { 'x-forwarded-for': address })
    const join = (_, index) => from(`made-up-${index}, 127.0.0.2`).join(`Ann ${index}`)
    expect(await statusesOf(1000, join)).toEqual(new Set([200]))
    expect(refusal(await from('127.0.0.2').start('Bo'))).toBe('429 too-many-requests')
    expect((await from('127.0.0.3').start('Bo')).status).toBe(200)
  })
})

test('a database that cannot be opened is a 503 that gives nothing away', async () => {
  const log = muteLog()
  const { fetch } = openContest({ database: `${place.folder}/no/such/folder.db` })
  const answer = await browser(fetch).start('Ann')
  expect([answer.status, answer]).toEqual([
    503,
    { g2048: 2, code: 'unavailable', message: 'The scores cannot be reached just now.' },
  ])
  expect(log.mock.calls[0][0]).toContain('folder.db')
})
