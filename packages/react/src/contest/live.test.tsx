import { serialize } from '@2048/react/core'
import { expect, test, vi } from 'vitest'
import { EVEN, LEFT, notice, open, serve, texts, unplugged, wait } from '../../test/contest'
import { part } from '../../test/mount'

const LIVE = { live: true, timeLimit: 20, rules: EVEN }

test('a player joins, waits, races a rival, and is dealt each round by itself', async () => {
  const { organise, guest, me } = await serve({ ...LIVE, tries: 2 })
  const rival = await guest('Bo')
  const page = await open()
  expect(part('start')).toHaveTextContent('Join')
  part('start').focus()
  await page.start()
  expect([part('waiting').textContent, part('start')]).toEqual([
    'Waiting for the next round…',
    null,
  ])
  expect(part('lobby')).toHaveFocus()

  await organise('/round/start')
  await wait(2.5)
  expect(part('waiting')).toHaveTextContent('Get ready3')
  await wait(2.6)
  expect(part('board')).toHaveFocus()
  expect(part('clock')).toHaveTextContent('0:20')

  await page.slide('down')
  await wait(1)
  const said = part('announcer').textContent
  await rival.play(LEFT, false)
  await wait(1.5)
  expect(part('place')).toHaveTextContent('2')
  expect(part('rival')).toHaveTextContent(/^48.*1\. BoScore 12$/)
  // A changing place is never spoken over the moves.
  expect([part('announcer').textContent, notice(), part('place').closest('[role=status]')]).toEqual(
    [said, '', null],
  )

  await wait(18)
  expect(part('overlay')).toHaveTextContent('Time is up.')
  expect(() => serialize(page.api.current.game)).toThrow()
  await wait(6)
  expect(serialize(page.api.current.game)).toMatch(/^\w+$/)
  expect(texts('standing')).toEqual(['1Bo812', '2Ann (you)40'])

  // The last try is spent during its countdown, which must still show.
  await organise('/round/start')
  await wait(3.5)
  expect([part('board'), part('countdown').textContent, (await me()).triesLeft]).toEqual([
    null,
    '2',
    0,
  ])
  await wait(1.6)
  expect([page.api.current.game.moveCount, part('overlay')]).toEqual([0, null])

  await organise('/round/end')
  await wait(7)
  await organise('/round/start')
  await wait(6)
  expect([part('board'), part('waiting')]).toEqual([null, null])
  expect(part('lobby')).toHaveTextContent('You have no tries left.')
})

test('a late player gets the time that is left, and stops when the organiser ends the round', async () => {
  const { organise } = await serve(LIVE)
  await organise('/round/start')
  await wait(13)
  const page = await open()
  await page.start()
  expect(part('clock')).toHaveTextContent('0:12')
  await page.slide('left')
  await organise('/round/end')
  await wait(1.5)
  expect([part('rank').textContent, part('score').textContent, notice()]).toEqual(['1', '12', ''])
})

test('a server that is away at the start still gives the deal once it is back', async () => {
  const { network, organise } = await serve(LIVE)
  const page = await open()
  await page.start()
  await organise('/round/start')
  await wait(3)
  network.fault = unplugged
  await wait(5)
  expect([notice(), part('waiting').textContent]).toEqual([
    'No connection. Trying again…',
    'Get ready0',
  ])
  network.fault = undefined
  await wait(1.1)
  expect(part('clock')).toHaveTextContent('0:16')
  expect(part('board')).toHaveFocus()
})

test('a deal that was asked for in the countdown and comes after it still gets the focus', async () => {
  const { network, organise } = await serve(LIVE)
  const page = await open()
  await page.start()
  network.fault = ({ method }) =>
    method === 'POST' && new Promise((resolve) => setTimeout(resolve, 6000))
  await organise('/round/start')
  await wait(5.5)
  expect(part('waiting')).toHaveTextContent('Get ready0')
  await wait(2)
  expect(part('board')).toHaveFocus()
})

test('at the deal, a page asks for the deal alone', async () => {
  const { organise } = await serve(LIVE)
  const page = await open()
  await page.start()
  await organise('/round/start')
  await wait(4.5)
  const requests = vi.spyOn(globalThis, 'fetch')
  await wait(1.2)
  const paths = new Set(requests.mock.calls.map(([path]) => path))
  expect([...paths].sort()).toEqual(['/api/2048/live', '/api/2048/rounds'])
})

test("a page that missed the countdown does not carry the last round's notice into the next", async () => {
  const { network, organise } = await serve(LIVE)
  await organise('/round/start')
  await wait(6)
  const page = await open()
  await page.start()
  network.fault = unplugged
  await page.slide('left')
  await wait(30)
  network.fault = undefined
  await wait(3)
  expect(notice()).toContain('Your last moves arrived too late to count.')
  network.fault = unplugged
  await organise('/round/start')
  await wait(6)
  network.fault = undefined
  await wait(3)
  expect([page.api.current.game.over, notice()]).toEqual([false, ''])
})

test('where Orca may run, the lobby that outlasts the deal does not say to wait', async () => {
  vi.spyOn(navigator, 'userAgent', 'get').mockReturnValue('Mozilla/5.0 (X11; Linux x86_64)')
  vi.stubGlobal('matchMedia', () => ({ matches: false }))
  const { network, organise } = await serve(LIVE)
  const page = await open()
  await page.start()
  network.fault = () => new Promise((resolve) => setTimeout(resolve, 100))
  await organise('/round/start')
  await wait(5.05)
  await wait(0.2)
  expect(part('board')).toHaveFocus()
  expect(part('waiting')).toHaveTextContent('Get ready')
})
