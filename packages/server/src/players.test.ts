import { describe, expect, test, vi } from 'vitest'
import {
  allOf,
  browser,
  muteLog,
  openContest,
  refusal,
  rowsOf,
  slide,
  TWO_WAYS,
} from '../test/contests'

describe('a guest', () => {
  test('gets a lasting cookie that no script or other site can use, but only by joining', async () => {
    const cookieOf = async (headers) =>
      (await browser(openContest().fetch, headers).start('Ann')).headers.get('set-cookie')
    expect(await cookieOf()).toMatch(/; Max-Age=34560000; Path=\/; HttpOnly; SameSite=Lax$/)
    expect(await cookieOf({ 'x-forwarded-proto': 'https' })).toContain('Secure')
    expect((await browser(openContest().fetch).info()).headers.get('set-cookie')).toBe(null)
  })

  test('is known by their token without the cookie, and by the cookie once the token is lost', async () => {
    const { fetch } = openContest()
    const ann = browser(fetch)
    const { game } = await ann.play('Ann', 3)
    const bo = browser(fetch)
    await bo.join('Bo')
    for (const kept of [
      { 'x-g2048-guest': ann.jar['x-g2048-guest'] },
      { 'x-g2048-guest': ann.jar['x-g2048-guest'], cookie: bo.jar.cookie },
      { cookie: ann.jar.cookie },
    ]) {
      expect((await browser(fetch, kept).send(game)).status).toBe(200)
      expect((await browser(fetch, kept).me()).name).toBe('Ann')
    }
  })

  test('with neither spends no try, and can ask again if they keep cookies', async () => {
    const ann = browser(openContest({ tries: 1 }).fetch, { 'x-g2048-guest': '' })
    expect(refusal(await ann.start('Ann'))).toBe('401 unrecognised')
    expect((await ann.play('Ann', 3)).answer.moveCount).toBe(3)
  })

  test("can neither read nor move another's round, and learns no id", async () => {
    const contest = openContest()
    const [ann, bo] = [browser(contest.fetch), browser(contest.fetch)]
    const { game } = await ann.play('Ann', 5)
    await bo.play('Bo', 1)
    expect(refusal(await bo.send(slide(game, 1)))).toBe('404 not-found')

    for (const path of ['/', '/scores', '/screen', '/live']) await bo.ask('GET', path)
    const scores = await allOf(contest.scores())
    const token = ann.jar['x-g2048-guest']
    for (const secret of [game.options.seed, token, ...scores.map(({ playerId }) => playerId)]) {
      expect(bo.heard.join()).not.toContain(secret)
    }
    expect(JSON.stringify(scores)).not.toContain(token)
  })

  test.each([
    [undefined, 'missing'],
    ['  ', 'missing'],
    ['\u200b\u202e', 'missing'],
    ['a\0', 'malformed'],
    ['\ud83d', 'malformed'],
    ['x'.repeat(41), 'too-long'],
  ])('cannot be called %j', async (name, reason) => {
    const guest = browser(openContest().fetch)
    expect(await guest.start(name)).toMatchObject({ code: 'invalid-name', reason })
    expect(guest.jar.cookie).toBeUndefined()
  })

  test('with a very long name is refused before it is normalised', async () => {
    const guest = browser(openContest().fetch)
    const name = 'a' + '\u0316\u0301'.repeat(15_000)
    const normalize = vi.spyOn(String.prototype, 'normalize')
    expect((await guest.start(name)).reason).toBe('too-long')
    expect(normalize.mock.contexts.filter(({ length }) => length > 1000)).toEqual([])
  })

  test.each([
    ['  Ann \t Lee\r\n', 'Ann Lee'],
    ['\u202aAnn\u202c\u200f', 'Ann'],
    ["<b>'); drop table--", "<b>'); drop table--"],
    ['👩‍👩‍👧 علی‌رضا', '👩‍👩‍👧 علی‌رضا'],
    ['Zoe\u0308', 'Zoë'],
  ])('can be called %j', async (typed, name) => {
    const guest = browser(openContest().fetch)
    await guest.play(typed, 1)
    expect(await guest.scores()).toMatchObject([{ name }])
  })

  test.each([
    ['Ann', 'aNN'],
    ['Strauß', 'STRAUSS'],
    ['İpek', 'ipek'],
    ['Οδυσσέας', 'ΟΔΥΣΣΈΑΣ'],
    ['Ann', 'Ａ\u200dnn'],
  ])('called %s keeps another from being %s', async (name, alike) => {
    const { fetch } = openContest()
    const [first, second] = [browser(fetch), browser(fetch)]
    await first.join(name)
    expect(refusal(await second.start(alike))).toBe('409 name-taken')
    await second.join('Bo')
    expect(refusal(await second.join(alike))).toBe('409 name-taken')
    expect((await first.join(alike)).me.name).toBe(alike)
  })

  test('wins or loses a race for a name', async () => {
    const { fetch } = openContest()
    const guests = Array.from({ length: 8 }, () => browser(fetch))
    await Promise.all(guests.slice(4).map((guest, index) => guest.join(`Guest ${index}`)))
    const answers = await Promise.all(guests.map((guest) => guest.join('Ann')))
    expect(answers.map(({ status }) => status).sort()).toEqual([200, ...Array(7).fill(409)])
  })

  test('changes their name without a try, and leaves for the next person', async () => {
    const computer = browser(openContest({ rules: TWO_WAYS, tries: 2 }).fetch)
    await computer.finish('up', 'Amm')
    expect((await computer.join('Ann')).me).toMatchObject({ name: 'Ann', triesLeft: 1 })
    const underWay = await computer.deal()
    expect((await computer.ask('POST', '/player/leave')).me).toBe(null)
    expect(refusal(await computer.send(underWay))).toBe('404 not-found')
    expect(refusal(await computer.start('Ann'))).toBe('409 name-taken')

    await computer.join('Bo')
    await computer.ask('POST', '/player/leave')
    expect((await computer.finish('left', 'Bo')).info.me).toMatchObject({ triesLeft: 1, best: 4 })
    expect(rowsOf(await computer.scores())).toEqual(['1 Ann 8', '2 Bo 4'])
  })
})

describe("with the host's sign-in", () => {
  test('a stranger may look, and is told to sign in', async () => {
    const stranger = browser(openContest({ player: async () => null }).fetch)
    expect(await stranger.info()).toMatchObject({ me: null, signIn: true })
    expect(refusal(await stranger.start('Ann'))).toBe('401 sign-in')
  })

  test("a player has the host's name and the same round on every device, with no cookie", async () => {
    const { fetch } = openContest({ tries: 1, player: () => ({ id: 7, name: 'Ann\u202e\nLee' }) })
    const [phone, laptop] = [browser(fetch), browser(fetch)]
    expect(await phone.me()).toMatchObject({
      name: 'Ann Lee',
      triesLeft: 1,
      round: null,
      joined: false,
      canRename: false,
      canLeave: false,
    })
    const { round } = (await phone.start('Somebody else')).me
    expect(await laptop.me()).toMatchObject({ name: 'Ann Lee', triesLeft: 0, round })
    expect(refusal(await phone.ask('POST', '/player/leave'))).toBe('403 not-allowed')
    expect(phone.jar.cookie).toBeUndefined()
  })

  test('two players may have one name', async () => {
    const player = ({ headers }) => ({ id: headers.get('x-user'), name: 'Ann' })
    const { fetch } = openContest({ rules: TWO_WAYS, player })
    for (const id of 'ab') await browser(fetch, { 'x-user': id }).finish('up')
    expect(rowsOf(await browser(fetch, { 'x-user': 'a' }).scores())).toEqual(['1 Ann 8', '2 Ann 8'])
  })

  test.each([() => ({ name: 'No id' }), () => Promise.reject(new Error('secret'))])(
    'its fault goes to the log, and not to the player',
    async (player) => {
      const log = muteLog()
      const answer = await browser(openContest({ player }).fetch).start()
      expect([answer.status, answer.message]).toEqual([500, 'Something went wrong on the server.'])
      expect(log).toHaveBeenCalledOnce()
    },
  )
})
