import { Contest2048, Leaderboard } from '@2048/react/contest'
import { de } from '@2048/react/locales'
import { animals } from '@2048/react/tile-sets'
import { fireEvent, render, screen } from '@testing-library/react'
import { renderToString } from 'react-dom/server'
import { expect, test, vi } from 'vitest'
import {
  click,
  DOWN,
  EVEN,
  LEFT,
  notice,
  open,
  PATH,
  serve,
  texts,
  type,
  unplugged,
  wait,
} from '../../test/contest'
import { button, part } from '../../test/mount'

test('a guest reads how to play, plays a round, and gets a rank and a marked row', async () => {
  await serve({ rules: { ...EVEN, moveLimit: 1 }, tries: 2, timeLimit: 90 })
  const page = await open({ tiles: <i data-2048="own-tiles" /> })
  expect(part('lobby')).toHaveTextContent('4 × 4Time1:30Moves left1Tries left2')
  expect(part('rules')).toHaveTextContent('the arrow keys. Equal tiles merge.')
  expect(localStorage).toHaveLength(0)
  await page.start('<b>Ann</b>')
  expect(part('board')).toHaveFocus()
  expect([part('undo'), part('restart'), part('lobby'), part('tile')]).toEqual([
    null,
    null,
    null,
    null,
  ])
  expect(part('board')).toContainElement(document.querySelector('i'))

  await page.slide('left')
  expect(part('overlay')).toHaveTextContent('Rank of your best round1')
  expect(screen.getByText('Score 12. Rank of your best round: 1.')).toBeInTheDocument()
  expect(texts('standing')).toEqual(['1<b>Ann</b> (you)812'])
  expect(part('lobby')).toHaveTextContent('Tries left1')

  await page.start()
  await page.slide('down')
  expect(part('lobby')).toHaveTextContent('You have no tries left.')
  expect([part('start'), ...texts('standing')]).toEqual([null, '1<b>Ann</b> (you)812'])
})

test('a first turn puts its player on the leaderboard as soon as it is accepted', async () => {
  await serve({ rules: EVEN })
  const page = await open()
  await page.start()
  await page.slide('left')
  await wait(1.1)
  expect([part('best').textContent, texts('standing')]).toEqual(['12', ['1Ann (you)812']])
})

test('the card and the list keep the same rank as others pass, through the close', async () => {
  const closes = new Date(Date.now() + 30_000)
  const { guest } = await serve({ rules: { ...EVEN, moveLimit: 1 }, closes, tries: 2 })
  const page = await open()
  await page.start()
  await page.slide('down')
  expect(part('rank')).toHaveTextContent('1')
  await (await guest('Bo')).play(LEFT, false)
  await wait(40)
  expect([part('rank').textContent, texts('standing')[1]]).toEqual(['2', '2Ann (you)40'])
  expect(part('overlay')).toHaveTextContent('Out of moves.')
  expect(part('lobby')).toHaveTextContent('The contest is closed.')
  expect(part('lobby')).not.toHaveTextContent('Tries left')
})

test('the lobby opens on time, and near the close promises only the time that is left', async () => {
  const [opens, closes] = [30, 70].map((seconds) => new Date(Date.now() + seconds * 1000))
  await serve({ opens, closes, timeLimit: 30 })
  await open()
  expect(part('lobby')).toHaveTextContent(/Time0:30.+Closes .+Opens /)
  expect(part('start')).toBeNull()
  await wait(58.2)
  expect(part('lobby')).toHaveTextContent('Time0:12')
  expect(part('start')).not.toBeNull()
})

test.each([
  [() => ({ opens: new Date(Date.now() + 5000) }), 'The contest is not open yet.'],
  [() => ({ closes: 'now' }), 'The contest is closed.'],
  [() => ({ joining: false }), 'No new players can join.'],
])('a start that the latest terms forbid is refused in true words: %#', async (terms, words) => {
  const { organise } = await serve()
  const page = await open()
  await organise('/terms', terms())
  await page.start()
  expect([part('root').textContent.split(words).length - 1, part('start')]).toEqual([1, null])
  await organise('/terms', { opens: 'now', joining: true })
  await wait(10)
  expect([notice(), !!part('start')]).toEqual(['', true])
})

test('a guest changes their name, and leaves for the next person', async () => {
  const { guest } = await serve({ rules: { ...EVEN, moveLimit: 1 }, tries: 1 })
  await guest('Bo')
  const page = await open()
  await page.start('Anm')
  await page.slide('left')
  await click(button('Change name'))
  expect(part('player-name')).toHaveFocus()
  type(part('player-name'), 'BO')
  await click(button('Save'))
  expect(notice()).toContain('That name is taken.')
  expect(part('player-name').validationMessage).toBe('That name is taken.')
  type(part('player-name'), 'Ann')
  await click(button('Save'))
  expect([part('playing-as').textContent, notice()]).toEqual(['Playing as Ann', ''])
  expect(button('Change name')).toHaveFocus()

  await click(button('Leave'))
  fireEvent.keyDown(part('confirm'), { key: 'Escape' })
  expect([part('confirm'), document.activeElement]).toEqual([null, button('Leave')])
  await click(button('Leave'))
  await click(button('Yes, leave for good'))
  expect([part('board'), part('player-name').value, texts('standing')]).toEqual([
    null,
    '',
    ['1Ann812'],
  ])
  expect(part('lobby')).toHaveFocus()
  await page.start('Cy')
  expect(part('board')).toHaveFocus()
})

test('where the browser stores nothing, the lobby says so first, and the round still counts', async () => {
  await serve({ rules: { ...EVEN, moveLimit: 1 } })
  for (const method of ['getItem', 'setItem', 'removeItem']) {
    vi.spyOn(Storage.prototype, method).mockImplementation(() => {
      throw new DOMException('Access is denied.', 'SecurityError')
    })
  }
  // Another server's address, since the token that stays in memory would outlast this test.
  const page = await open({ url: `http://forgetful.test${PATH}` })
  expect(part('lobby')).toHaveTextContent('a reload will forget you')
  await page.start()
  await page.slide('left')
  expect(texts('standing')).toEqual(['1Ann (you)812'])
})

test('a page on another origin that gets no answer names the option, once', async () => {
  const { network } = await serve()
  network.fault = unplugged
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  render(<Contest2048 url={`http://elsewhere.test${PATH}`} />)
  await wait(10)
  expect(warn.mock.calls).toEqual([
    [expect.stringContaining(`"${location.origin}" to its origins`)],
  ])
})

const FIELDS = {
  email: { type: 'email', label: 'E-mail' },
  team: { type: 'text', label: 'Team', optional: true },
  consent: { type: 'checkbox', label: 'I accept the terms' },
}

test('fields are asked once, and a reward is shown on every later visit', async () => {
  const reward = vi.fn(({ score }) => (score ? '<b>FREE-TEA</b>' : null))
  await serve({ rules: { ...EVEN, moveLimit: 1 }, fields: FIELDS, reward })
  const page = await open()
  type(screen.getByLabelText('E-mail'), 'ann@example.com')
  type(screen.getByLabelText('Team (optional)'), 'a\u0007')
  await page.start()
  expect(part('board')).toBeNull()
  await click(screen.getByLabelText('I accept the terms'))
  await page.start()
  expect(notice()).toBe('Check this field: Team')
  expect(screen.getByLabelText('Team (optional)').validationMessage).toBe('Check this field: Team')
  type(screen.getByLabelText('Team (optional)'), 'Red')
  await page.start()
  await page.slide('down')
  expect([part('reward'), part('player-field'), part('leave')]).toEqual([null, null, null])
  await page.start()
  await page.slide('left')
  expect(reward.mock.lastCall[0].fields).toEqual({
    email: 'ann@example.com',
    team: 'Red',
    consent: true,
  })
  expect(part('reward').textContent).toBe('<b>FREE-TEA</b>')
  page.unmount()
  await open()
  expect(part('reward').textContent).toBe('<b>FREE-TEA</b>')
})

test('a signed-in player is asked the fields but no name, and cannot leave', async () => {
  await serve({ fields: { email: FIELDS.email }, player: () => ({ id: 1, name: 'Ann' }) })
  const page = await open()
  expect([part('player-name'), part('change-name'), part('leave')]).toEqual([null, null, null])
  type(screen.getByLabelText('E-mail'), 'ann@example.com')
  await page.start()
  expect(part('board')).toHaveFocus()
})

test('where Orca may run, the field that had the focus outlasts its move to the board', async () => {
  vi.spyOn(navigator, 'userAgent', 'get').mockReturnValue('Mozilla/5.0 (X11; Linux x86_64)')
  vi.stubGlobal('matchMedia', () => ({ matches: false }))
  await serve({ tries: 1 })
  const page = await open()
  const controls = [part('player-name'), part('start')]
  await page.start()
  expect(part('board')).toHaveFocus()
  expect(controls.map(({ isConnected }) => isConnected)).toEqual([true, true])
  expect(part('lobby')).toBeNull()
  await wait(1)
  expect([part('player-name'), part('start')]).toEqual([null, null])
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
  const { network, me } = await serve({ tries: 3 })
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
  const { network, guest } = await serve({ rules: EVEN })
  for (const name of 'ABCDEFGHIJKL') await (await guest(name)).play(LEFT)
  await (await guest('Me')).play(DOWN)
  localStorage.setItem(`g2048-guest:1:${location.origin}`, '13'.padStart(32, '0'))
  render(<Leaderboard url={PATH} tileSet={animals} />)
  await wait(0.1)
  const own = `13Me (you)${animals[1].name}0`
  expect(texts('standing').slice(9)).toEqual([expect.stringContaining(`${animals[2].name}12`), own])
  await click(button('Show more'))
  expect([texts('standing').length, texts('standing').at(-1), part('show-more')]).toEqual([
    13,
    own,
    null,
  ])

  network.fault = () => Response.json({ status: 'login required' })
  await wait(11)
  expect(texts('standing')).toHaveLength(13)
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
