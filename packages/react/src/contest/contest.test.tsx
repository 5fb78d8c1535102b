import { Contest2048, Leaderboard, useContest } from '@2048/react/contest'
import { deserialize, endGame, legalMoves, move, serialize, toGrid } from '@2048/react/core'
import { de } from '@2048/react/locales'
import { animals } from '@2048/react/tile-sets'
import { createContest } from '@2048/server'
import { act, fireEvent, render, renderHook, screen } from '@testing-library/react'
import { createRef, StrictMode } from 'react'
import { renderToString } from 'react-dom/server'
import { expect, test, vi } from 'vitest'
import { button, NEAR_WIN, part, tableGrid } from '../../test/mount'

const PATH = '/api/2048'
const wait = (seconds) => act(() => vi.advanceTimersByTimeAsync(seconds * 1000))
const notice = () => part('contest-notice')?.textContent ?? ''
const rows = () =>
  [...document.querySelectorAll('[data-2048="standing"]')].map((row) => row.textContent)

/** The real server, behind a network that a test can break. */
async function serve(options = {}) {
  const contest = createContest({ id: 'test', database: ':memory:', basePath: PATH, ...options })
  const network = { fault: undefined, cookie: '', writes: 0 }
  const reach = (path, { method, body, headers } = {}) =>
    contest.fetch(
      new Request(`http://127.0.0.1${path}`, {
        method,
        body,
        headers: { cookie: network.cookie, ...headers },
      }),
    )
  vi.stubGlobal('fetch', async (path, init) => {
    const instead = await network.fault?.(init, () => reach(path, init))
    if (instead) return instead
    if (init.method === 'PUT') network.writes++
    const response = await reach(path, init)
    network.cookie = response.headers.get('set-cookie')?.split(';')[0] ?? network.cookie
    return response
  })
  /** As another device would. */
  async function ask(method, path, content, more) {
    const headers = { 'content-type': 'application/json', ...more }
    return (await reach(PATH + path, { method, body: JSON.stringify(content), headers })).json()
  }
  await ask('GET', '')
  vi.useFakeTimers({
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date'],
  })
  const me = async () => (await ask('GET', '')).me
  return { network, ask, me, held: async () => deserialize((await me()).round.code).value }
}

const unplugged = () => Promise.reject(new TypeError('Failed to fetch'))

async function open(props) {
  const api = createRef()
  const { unmount } = render(<Contest2048 url={PATH} apiRef={api} {...props} />, {
    wrapper: StrictMode,
  })
  await wait(0.1)
  return {
    api,
    unmount,
    async start(name = 'Ann') {
      if (part('player-name')) fireEvent.change(part('player-name'), { target: { value: name } })
      fireEvent.click(part('start'))
      await wait(0.1)
    },
    play(turns) {
      for (let turn = 0; turn < turns && !api.current.game.over; turn++) {
        act(() => api.current.move(legalMoves(api.current.game)[0]))
      }
      return api.current.game
    },
  }
}

test('a guest sees the rules, plays a round, and gets a rank and a marked row', async () => {
  await serve({ rules: { moveLimit: 10 }, tries: 2, timeLimit: 90 })
  const page = await open()
  expect(part('lobby')).toHaveTextContent('4 × 4Time1:30Moves left10Tries left2')
  await page.start('<b>Ann</b>')
  expect(part('board')).toHaveFocus()
  expect([part('undo'), part('restart'), part('lobby')]).toEqual([null, null, null])

  const { score, tiles } = page.play(10)
  await wait(0.1)
  expect(part('overlay')).toHaveTextContent('Rank1')
  expect(screen.getByText(`Score ${score}. Rank: 1.`)).toBeInTheDocument()
  expect(rows()).toEqual([
    `1<b>Ann</b> (you)${Math.max(...tiles.map(({ value }) => value))}${score}`,
  ])
  expect(part('lobby')).toHaveTextContent('Tries left1')

  await page.start()
  page.play(10)
  await wait(0.1)
  expect(part('lobby')).toHaveTextContent('You have no tries left.')
  expect(part('start')).toBeNull()
})

test('where Orca may run, the field that had the focus outlasts its move to the board', async () => {
  vi.spyOn(navigator, 'userAgent', 'get').mockReturnValue('Mozilla/5.0 (X11; Linux x86_64)')
  vi.stubGlobal('matchMedia', () => ({ matches: false }))
  await serve({ tries: 1 })
  const page = await open()
  const controls = [part('player-name'), part('start')]
  await page.start()
  expect(part('board')).toHaveFocus()
  expect([part('player-name'), part('start'), part('lobby')]).toEqual([...controls, null])
  await wait(1)
  expect([part('player-name'), part('start')]).toEqual([null, null])
})

test('keys never wait for a working network, and a burst goes out as one request', async () => {
  const { network, held } = await serve({ rules: { size: 8 } })
  const page = await open()
  await page.start()
  const game = page.play(100)
  expect(game.moveCount).toBe(100)
  await wait(1.1)
  expect([serialize(await held()), network.writes]).toEqual([serialize(game), 1])
  expect(localStorage).toHaveLength(0)
})

test.each([
  ['no network', unplugged],
  ['a database that is down', () => Response.json({ code: 'unavailable' }, { status: 503 })],
  ["a hotel's page", () => new Response('<html>')],
  ['a lost answer', (_, reach) => reach().then(unplugged)],
  ['no answer for long', () => new Promise((_, reject) => setTimeout(reject, 10_000))],
])('with %s, play rests at 30 unsent turns and then goes on', async (_, fault) => {
  const { network, held } = await serve({ rules: { size: 8 } })
  const page = await open()
  await page.start()
  network.fault = fault
  page.play(3)
  await wait(5)
  expect(notice()).toBe('No connection. Trying again… 3 moves are not sent yet.')
  const game = page.play(50)
  expect(game.moveCount).toBe(30)
  expect(notice()).toContain('30 moves are not sent yet. Play goes on once they are.')

  network.fault = undefined
  await wait(12)
  expect([serialize(await held()), notice()]).toEqual([serialize(game), ''])
  expect(page.play(1).moveCount).toBe(31)
})

test('unsent turns survive a reload, which spends no try', async () => {
  const { network, held, me } = await serve({ tries: 1 })
  const first = await open()
  await first.start()
  network.fault = ({ method }) => method === 'PUT' && unplugged()
  const game = first.play(7)
  first.unmount()
  expect(JSON.parse(localStorage.getItem('g2048-contest:/api/2048'))).toEqual({
    version: 1,
    id: (await me()).round.id,
    code: serialize(game),
  })

  await open()
  expect(tableGrid()).toEqual(toGrid(game))
  expect(part('board')).not.toHaveFocus()
  network.fault = undefined
  await wait(3)
  expect(serialize(await held())).toBe(serialize(game))
})

test("another device's turns show when this one is used again, and win over unsent ones", async () => {
  const { ask, me, held } = await serve({ rules: { size: 8 } })
  const page = await open()
  await page.start()
  async function playElsewhere() {
    const before = await held()
    const game = move(before, legalMoves(before).at(-1))
    await ask('PUT', `/rounds/${(await me()).round.id}`, { code: serialize(game) })
    return game
  }
  const ahead = await playElsewhere()
  fireEvent.focus(window)
  await wait(0.1)
  expect([tableGrid(), notice()]).toEqual([toGrid(ahead), ''])

  const other = await playElsewhere()
  page.play(4)
  await wait(1.1)
  expect(tableGrid()).toEqual(toGrid(other))
  expect(notice()).toContain('This round went on elsewhere.')
  const game = page.play(2)
  await wait(1.1)
  expect(serialize(await held())).toBe(serialize(game))
})

test('"No connection" goes when a slow request is overtaken by turns from elsewhere', async () => {
  const { network, ask, me } = await serve({ rules: { size: 8 } })
  const page = await open()
  await page.start()
  network.fault = ({ method }) =>
    method === 'PUT' && new Promise((resolve) => setTimeout(resolve, 8000))
  const ours = page.play(2)
  await wait(5)
  expect(notice()).toContain('No connection.')
  const ahead = move(ours, legalMoves(ours)[0])
  await ask('PUT', `/rounds/${(await me()).round.id}`, { code: serialize(ahead) })
  fireEvent.focus(window)
  await wait(20)
  expect(serialize(page.api.current.game)).toBe(serialize(ahead))
  expect([notice(), localStorage.length]).toEqual(['', 0])
})

test.each([
  ['no timer without a clock or dates', {}, 0],
  ['one timer with them', { timeLimit: 60, closes: new Date('2999-01-01') }, 1],
])('a round at rest has %s, and none once it has left the page', async (_, options, timers) => {
  // Signed in, since the limit on guests keeps timers of its own.
  await serve({ ...options, player: () => ({ id: 1, name: 'Ann' }) })
  const { result, unmount } = renderHook(() => useContest(PATH))
  act(() => result.current.start())
  await wait(15)
  expect([!!result.current.game, vi.getTimerCount()]).toEqual([true, timers])
  unmount()
  expect(vi.getTimerCount()).toBe(0)
})

test('the clock runs from the deal, through a reload, and ends the round', async () => {
  await serve({ timeLimit: 60 })
  const first = await open()
  await first.start()
  await wait(20)
  first.unmount()
  const page = await open()
  expect(part('clock')).toHaveTextContent('0:40')
  await wait(39.5)
  const { score } = page.play(12)
  await wait(1)
  expect(part('overlay')).toHaveTextContent('Time is up.Rank1')
  expect(page.play(1).moveCount).toBe(12)
  expect([part('best').textContent, notice()]).toEqual([String(score), ''])
})

test.each(['stays open', 'is reloaded'])(
  'turns that come too late are said not to count, if the page %s',
  async (what) => {
    const { network, me } = await serve({ timeLimit: 10 })
    const page = await open()
    await page.start()
    const { score } = page.play(8)
    await wait(2)
    network.fault = unplugged
    page.play(10)
    if (what === 'is reloaded') page.unmount()
    await wait(20)
    network.fault = undefined
    await (what === 'is reloaded' ? open() : wait(3))
    expect(notice()).toContain('Your last moves arrived too late to count.')
    expect([(await me()).best, localStorage.length]).toEqual([score, 0])
  },
)

test('a contest opens and closes while the page is open', async () => {
  const [opens, closes] = [30, 60].map((seconds) => new Date(Date.now() + seconds * 1000))
  await serve({ opens, closes })
  const page = await open()
  expect(part('lobby')).toHaveTextContent(/Closes .+Opens /)
  expect(part('start')).toBeNull()
  await wait(31)
  await page.start()
  page.play(5)
  await wait(31)
  expect(part('overlay')).toHaveTextContent('The contest is closed.Rank1')
  expect(part('start')).toBeNull()
})

test('a win does not pause the round, and ending it asks first', async () => {
  const { me } = await serve({ rules: { startGrid: NEAR_WIN } })
  const page = await open()
  await page.start()
  act(() => page.api.current.move('left'))
  expect(part('overlay')).toBeNull()
  expect(page.play(2).moveCount).toBe(3)
  for (const action of ['undo', 'restart', 'restore']) act(() => page.api.current[action]())
  expect(page.api.current.game.moveCount).toBe(3)

  for (let click = 0; click < 3; click++) fireEvent.click(part('give-up'))
  expect(part('overlay')).toBeNull()
  fireEvent.click(button('Yes, end it'))
  await wait(0.1)
  expect(await me()).toMatchObject({ round: null, rank: 1 })
})

test('a refused name and a missing sign-in are said in the locale', async () => {
  await serve()
  const page = await open({ locale: de })
  await page.start('x'.repeat(41))
  expect([notice(), part('player-name').value.length]).toEqual([de.labels.badName, 41])
  page.unmount()

  vi.useRealTimers()
  await serve({ player: () => null })
  await open({ locale: de })
  expect(part('lobby')).toHaveTextContent(de.labels.signIn)
  expect([part('player-name'), part('start')]).toEqual([null, null])
})

test('a page that opens offline says so, and a start whose answer is lost spends one try', async () => {
  const { network, me } = await serve({ tries: 3, player: () => ({ id: 1, name: 'Ann' }) })
  network.fault = unplugged
  const page = await open()
  expect(notice()).toBe('No connection. Trying again…')
  network.fault = undefined
  await wait(2.1)
  network.fault = (_, reach) => reach().then(unplugged)
  await page.start()
  network.fault = undefined
  await wait(1.1)
  expect([!!part('board'), (await me()).triesLeft]).toEqual([true, 2])
})

test("the leaderboard pages on, names tiles by their set, and keeps one's own row in view", async () => {
  const player = ({ headers }) => ({
    id: headers.get('x-user') ?? 'Me',
    name: headers.get('x-user') ?? 'Me',
  })
  const { ask } = await serve({ player, rules: { startGrid: [[2, 2]] } })
  for (const name of [...'ABCDEFGHIJKL', 'Me']) {
    const { id, code } = await ask('POST', '/rounds', {}, { 'x-user': name })
    const game = endGame(move(deserialize(code).value, 'left'))
    await ask('PUT', `/rounds/${id}`, { code: serialize(game) }, { 'x-user': name })
  }
  render(<Leaderboard url={PATH} tileSet={animals} />)
  await wait(0.1)
  expect(rows().slice(9)).toEqual([`10J${animals[1].name}4`, '13Me (you)4'])
  fireEvent.click(button('Show more'))
  await wait(0.1)
  expect([rows().length, rows().at(-1), part('show-more')]).toEqual([
    13,
    `13Me (you)${animals[1].name}4`,
    null,
  ])
})

test('useContest plays a round with no parts', async () => {
  await serve()
  const { result } = renderHook(() => useContest(PATH))
  act(() => result.current.start('Ann'))
  await wait(0.1)
  const { game } = result.current
  act(() => result.current.play(move(game, legalMoves(game)[0])))
  expect(result.current.unsent).toBe(1)
  act(() => result.current.giveUp())
  await wait(0.1)
  expect(result.current).toMatchObject({
    unsent: 0,
    result: { rank: 1 },
    info: { me: { name: 'Ann' } },
  })
})

test("a server's HTML has no style for a strict CSP to refuse, and a missing url is named", () => {
  const html = renderToString(
    <>
      <Contest2048 url={PATH} />
      <Leaderboard url={PATH} />
    </>,
  )
  expect(html).toContain('Loading…')
  expect(html).not.toContain('style=')
  expect(() => renderToString(<Contest2048 />)).toThrow('needs the url of its server')
})
