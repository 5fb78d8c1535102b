import { useContest } from '@2048/react/contest'
import {
  applyAction,
  createGame,
  deserialize,
  getActions,
  legalMoves,
  move,
  serialize,
  toGrid,
} from '@2048/react/core'
import { act, fireEvent, renderHook } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { click, EVEN, LEFT, notice, open, PATH, serve, unplugged, wait } from '../../test/contest'
import { NEAR_WIN, part, tableGrid } from '../../test/mount'

const LARGE = { rules: { size: 5 } }
const UNSENT = 'g2048-contest:/api/2048'
const gridOf = ({ position }) => toGrid({ rows: 5, columns: 5, ...position })
const boardGrid = () => tableGrid().slice(0, 5)

test('keys never wait for a working network, and a request carries only the new turns', async () => {
  const { network, held } = await serve(LARGE)
  const page = await open()
  await page.start()
  for (let burst = 0; burst < 12; burst++) {
    page.play(4)
    await wait(0.2)
  }
  const { game } = page.api.current
  expect(game.moveCount).toBe(48)
  await wait(1.1)
  expect(gridOf(await held())).toEqual(toGrid(game))
  expect(network.writes.map(({ turns }) => turns).join('')).toHaveLength(48)
  expect(network.writes.length).toBeLessThan(7)
  expect(localStorage.getItem(UNSENT)).toBeNull()
})

test('a round has no code until it is over, and then its code is the game that was played', async () => {
  await serve({ rules: { moveLimit: 12, powerUps: { remove: 1 } } })
  const page = await open()
  await page.start()
  const { tiles } = page.play(5)
  act(() => page.api.current.apply({ type: 'remove', cell: tiles[0] }))
  expect(() => serialize(page.api.current.game)).toThrow()
  const last = page.play(6)
  await wait(0.1)
  const opened = deserialize(serialize(page.api.current.game)).value
  expect([toGrid(opened), getActions(opened)]).toEqual([toGrid(last), getActions(last)])
  expect(opened.options.seed).not.toBe(last.options.seed)
})

const OFFLINE = 'No connection. Trying again…'
const SIGN_IN = 'Sign in to play.'
const json = (body, status) => () => Response.json(body, { status })
const redirected = () =>
  Object.defineProperty(new Response('<html>'), 'redirected', { value: true })

test.each([
  ['no network', unplugged, OFFLINE],
  ['a database that is down', json({ g2048: 2, code: 'unavailable' }, 503), OFFLINE],
  ["a gateway's 429", json({ message: 'Too Many Requests' }, 429), OFFLINE],
  ["a gateway's 403", json({ code: 'no-tries', message: 'Forbidden' }, 403), OFFLINE],
  ["a gateway's 401", json({ message: 'Unauthorized' }, 401), SIGN_IN],
  ["a portal's 200", json({ status: 'login required' }, 200), OFFLINE],
  ["a portal's null", json(null, 200), OFFLINE],
  ["a portal's redirect", redirected, SIGN_IN],
  ['a lost answer', (_, reach) => reach().then(unplugged), OFFLINE],
  ['no answer for long', () => new Promise((_, reject) => setTimeout(reject, 4000)), OFFLINE],
])('with %s, the page says so, and no turn is lost', async (_, fault, words) => {
  const { network, held } = await serve(LARGE)
  const page = await open()
  await page.start()
  network.fault = fault
  const game = page.play(3)
  await wait(12)
  expect(notice()).toBe(`${words} 3 moves are not sent yet.`)
  network.fault = undefined
  await wait(12)
  expect([gridOf(await held()), notice()]).toEqual([toGrid(game), ''])
})

test('the board rests when its tiles run out, and goes on when more come', async () => {
  const { network, held } = await serve(LARGE)
  const onEvent = vi.fn()
  const page = await open({ onEvent })
  await page.start()
  network.fault = unplugged
  const game = page.play(33)
  await wait(1)
  expect(game.moveCount).toBe(30)
  expect(notice()).toContain('30 moves are not sent yet. Play goes on once they are.')
  expect(onEvent.mock.calls.map(([{ type }]) => type)).not.toContain('blocked')
  network.fault = undefined
  await wait(2)
  expect([gridOf(await held()), notice()]).toEqual([toGrid(game), ''])
  expect(page.play(1).moveCount).toBe(31)
})

test("the server's own 429 is waited out", async () => {
  const { network } = await serve(LARGE)
  const page = await open()
  await page.start()
  const refuse = vi.fn(json({ g2048: 2, code: 'too-many-requests', retryAfter: 8 }, 429))
  network.fault = ({ method }) => method === 'PUT' && refuse()
  page.play(3)
  await wait(2)
  page.play(15)
  await wait(6)
  expect(refuse).toHaveBeenCalledOnce()
})

test('unsent turns survive a reload, which spends no try', async () => {
  const { network, held } = await serve({ ...LARGE, tries: 1 })
  const first = await open()
  await first.start()
  first.play(2)
  await wait(1.1)
  network.fault = ({ method }) => method === 'PUT' && unplugged()
  const game = first.play(7)
  first.unmount()
  expect(JSON.parse(localStorage.getItem(UNSENT))).toEqual({
    version: 2,
    id: (await held()).id,
    from: 2,
    turns: expect.stringMatching(/^[0-3]{7}$/),
    end: false,
  })

  await open()
  expect(boardGrid()).toEqual(toGrid(game))
  expect(part('board')).not.toHaveFocus()
  network.fault = undefined
  await wait(3)
  expect([gridOf(await held()), localStorage.getItem(UNSENT)]).toEqual([toGrid(game), null])
})

test('the turns that an earlier release left unsent are sent, though they outrun the tiles', async () => {
  // Going round a board this empty, every slide is legal under any seed.
  const startGrid = Array.from({ length: 8 }, (_, row) =>
    Array.from({ length: 8 }, (_, column) => (row === 3 && column === 3 ? 1024 : 0)),
  )
  const rules = { startGrid }
  const { held } = await serve({ rules })
  const first = await open()
  await first.start()
  first.unmount()
  const { id } = await held()
  const directions = ['left', 'down', 'right', 'up']
  let left = createGame({ ...rules, seed: 'as the page held it' })
  for (let turn = 0; turn < 44; turn++)
    left = applyAction(left, { type: 'move', direction: directions[turn % 4] })
  localStorage.setItem(UNSENT, JSON.stringify({ version: 1, id, code: serialize(left) }))

  const page = await open()
  await wait(2)
  expect(getActions(page.api.current.game)).toEqual(getActions(left))
  expect([(await held()).moveCount, localStorage.getItem(UNSENT)]).toEqual([44, null])
})

test("another device's turns show when this one is used again, and win over unsent ones", async () => {
  const { ask, held } = await serve(LARGE)
  const page = await open()
  await page.start()
  async function playElsewhere() {
    const { id, moveCount: from } = await held()
    const turns = String(
      ['up', 'right', 'down', 'left'].indexOf(legalMoves(page.api.current.game).at(-1)),
    )
    await ask('PUT', `/rounds/${id}`, { from, turns })
    return gridOf(await held())
  }
  const ahead = await playElsewhere()
  fireEvent.focus(window)
  await wait(0.1)
  expect([boardGrid(), notice()]).toEqual([ahead, ''])

  const other = await playElsewhere()
  page.play(4)
  await wait(1.1)
  expect(boardGrid()).toEqual(other)
  expect(notice()).toContain('This round went on elsewhere.')
  const game = page.play(2)
  await wait(1.1)
  expect([gridOf(await held()), notice()]).toEqual([toGrid(game), ''])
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
  const { score } = page.play(8)
  await wait(1)
  expect(part('overlay')).toHaveTextContent('Time is up.')
  expect(page.play(1).moveCount).toBe(8)
  expect([part('best'), part('rank')].map((box) => box.textContent)).toEqual([`${score}`, '1'])
  expect(notice()).toBe('')
})

test.each(['stays open', 'is reloaded'])(
  'turns that come too late count nowhere, and the notice stays, if the page %s',
  async (what) => {
    const { network, me } = await serve({ timeLimit: 10, rules: EVEN })
    const page = await open()
    await page.start()
    await page.slide('left')
    await wait(2)
    network.fault = unplugged
    expect(page.play(15).score).toBeGreaterThan(12)
    if (what === 'is reloaded') page.unmount()
    await wait(20)
    network.fault = undefined
    if (what === 'is reloaded') await open()
    await wait(25)
    expect(notice()).toContain('Your last moves arrived too late to count.')
    expect([(await me()).best, localStorage.getItem(UNSENT)]).toEqual([12, null])
    if (what === 'stays open')
      expect([part('best').textContent, part('score').textContent]).toEqual(['12', '12'])
  },
)

/** Makes the server's clock differ from the device's, and each request take a while. */
const skewed = (ahead, lag) => async (_, reach) => {
  await new Promise((resolve) => setTimeout(resolve, lag))
  const answer = await (await reach()).json()
  const shift = (key, value) =>
    !value
      ? value
      : ['now', 'endsAt'].includes(key)
        ? value + ahead
        : key === 'closes'
          ? new Date(Date.parse(value) + ahead).toISOString()
          : value
  return new Response(JSON.stringify(answer, shift))
}

test.each([90_000, -90_000])(
  'the close is counted down by the server’s clock, %i ms ahead, and the last moves count',
  async (ahead) => {
    const { network, me } = await serve({ ...LARGE, closes: new Date(Date.now() + 30_000) })
    network.fault = skewed(ahead, 300)
    const page = await open()
    await wait(0.5)
    await page.start()
    await wait(19.5)
    expect(part('clock').textContent).toMatch(/^0:1[01]$/)
    await wait(8.5)
    while (part('clock').textContent !== '0:00') {
      page.play(1)
      await wait(0.2)
    }
    const { moveCount } = page.api.current.game
    await wait(2)
    expect(part('overlay')).toHaveTextContent('The contest is closed.')
    expect([(await me()).lastRound.moveCount, notice()]).toEqual([moveCount, ''])
  },
)

test('a round goes on when the close has moved, even at the last moment', async () => {
  const { organise } = await serve({ ...LARGE, closes: new Date(Date.now() + 8000) })
  const page = await open()
  await page.start()
  await wait(7)
  await organise('/terms', { closes: new Date(Date.now() + 61_000) })
  await wait(2)
  expect([part('overlay'), part('clock').textContent]).toEqual([null, '0:59'])
  expect(page.play(3).moveCount).toBe(3)
})

test.each([
  ['removed', '/remove', {}, 'The organiser has removed your round.'],
  ['blocked', '', { blocked: true }, 'The organiser has blocked you.'],
])('a player who is %s in mid-round is told so', async (_, path, content, words) => {
  const { organise, players } = await serve(LARGE)
  const page = await open()
  await page.start()
  await organise(`/players/${(await players())[0].key}${path}`, content)
  page.play(2)
  await wait(1.2)
  expect([notice(), part('board'), localStorage.getItem(UNSENT)]).toEqual([words, null, null])
})

test('the target tile neither pauses nor wins a round, and ending it asks first', async () => {
  const { me } = await serve({ rules: { startGrid: NEAR_WIN } })
  const page = await open()
  await page.start()
  await page.slide('left')
  expect([part('overlay'), part('announcer').textContent]).toEqual([
    null,
    expect.not.stringMatching(/win|Enter/),
  ])
  expect(page.play(2).moveCount).toBe(3)
  for (const action of ['undo', 'restart', 'restore']) act(() => page.api.current[action]())
  expect(page.api.current.game.moveCount).toBe(3)

  for (let clicks = 0; clicks < 3; clicks++) fireEvent.click(part('give-up'))
  expect(part('overlay')).toBeNull()
  await click(part('confirm'))
  expect(part('outcome').textContent).toBe('Game over')
  expect(await me()).toMatchObject({ round: null, rank: 1 })
})

test('useContest plays a round with no parts, and asks nothing once it has left the page', async () => {
  const { guest } = await serve({ rules: EVEN, timeLimit: 60 })
  await (await guest('Bo')).play(LEFT)
  const { result, unmount } = renderHook(() => useContest(PATH))
  act(() => result.current.start('Ann'))
  await wait(0.1)
  act(() => result.current.play(move(result.current.game, 'left')))
  expect(result.current.unsent).toBe(1)
  act(() => result.current.giveUp())
  await wait(0.1)
  expect(result.current).toMatchObject({
    unsent: 0,
    result: { score: 12, rank: 2 },
    info: { me: { name: 'Ann' } },
  })
  const requests = vi.spyOn(globalThis, 'fetch')
  unmount()
  await wait(60)
  expect(requests).not.toHaveBeenCalled()
})

test('useContest listens to the window of the element that it is given', async () => {
  const { held } = await serve({ rules: EVEN })
  const frame = document.body.appendChild(document.createElement('iframe'))
  const ref = { current: frame.contentDocument.body }
  const { result } = renderHook(() => useContest(PATH, ref))
  act(() => result.current.start('Ann'))
  await wait(0.1)
  act(() => result.current.play(move(result.current.game, 'left')))
  frame.contentWindow.dispatchEvent(new Event('pagehide'))
  await wait(0.1)
  expect((await held()).moveCount).toBe(1)
  frame.remove()
})
