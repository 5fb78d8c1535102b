import * as locales from '@2048/react/locales'
import { ContestScreen, Organiser } from '@2048/react/organiser'
import { fireEvent, render, screen } from '@testing-library/react'
import { StrictMode } from 'react'
import { renderToString } from 'react-dom/server'
import { encode } from 'uqr'
import { afterEach, expect, test, vi } from 'vitest'
import {
  click,
  DOWN,
  EVEN,
  LEFT,
  notice,
  PATH,
  serve,
  texts,
  type,
  unplugged,
  wait,
} from '../../test/contest'
import { button, part } from '../../test/mount'

async function show(element) {
  const view = render(element, { wrapper: StrictMode })
  await wait(0.1)
  return view
}

const darkSquares = () => part('qr').querySelector('path').getAttribute('d').match(/M/g).length
const darkSquaresOf = (text) => encode(text, { ecc: 'M' }).data.flat().filter(Boolean).length

afterEach(() => history.replaceState(null, '', '/'))

test('the screen goes from the QR code through a countdown and the standings to the winners', async () => {
  const { network, guest, organise } = await serve({ live: true, timeLimit: 30, rules: EVEN })
  const [ann, bo] = [await guest('<i>Ann</i>'), await guest('Bo')]
  const address = 'http://192.0.2.7:2048/'
  await show(<ContestScreen url={PATH} title="Party" address={address} />)
  expect([part('address').textContent, part('players').textContent]).toEqual([
    '192.0.2.7:2048',
    '2',
  ])
  expect(texts('joined').sort()).toEqual(['<i>Ann</i>', 'Bo'])
  expect(darkSquares()).toBe(darkSquaresOf(address))
  expect(part('rules')).toHaveTextContent('Equal tiles merge.')

  await organise('/round/start')
  await wait(1.2)
  expect(part('countdown')).toHaveTextContent('4')
  await wait(4)
  await ann.play(DOWN, false)
  await bo.play(LEFT, false)
  await wait(1)
  expect(texts('standing')).toEqual(['1 Bo 12', '2 <i>Ann</i> 0'])
  expect([texts('small-board').length, part('clock').textContent]).toEqual([2, '0:29'])

  network.fault = unplugged
  await wait(3)
  expect([notice(), texts('standing').length]).toEqual(['No connection. Trying again…', 2])
  network.fault = undefined
  await wait(32)
  expect([texts('winner'), notice()]).toEqual([['Bo 121', '<i>Ann</i> 02'], ''])
  expect(screen.getByRole('heading', { name: 'Winners · Round 1' })).toBeInTheDocument()

  // Nobody plays the second round.
  await organise('/round/start')
  await wait(42)
  await organise('/terms', { closes: 'now' })
  await wait(1)
  expect(texts('winner')).toEqual(['Bo 121', '<i>Ann</i> 02'])
  expect(screen.getByRole('heading', { name: 'Winners' })).toBeInTheDocument()
})

test('the screen serves an ordinary contest, and names its winners at the close', async () => {
  const { guest, organise } = await serve({ rules: EVEN, timeLimit: 60 })
  await (await guest('Ann')).play(LEFT)
  await show(<ContestScreen url={PATH} locale={locales.de} />)
  expect([texts('standing'), part('clock')]).toEqual([['1 Ann 12'], null])
  expect(part('qr')).toHaveAccessibleName('Scannen und mitspielen')
  await organise('/terms', { closes: 'now' })
  await wait(7)
  expect([texts('winner'), part('qr')]).toEqual([['Ann 121'], null])
})

test('the page asks for the whole address, and sends its key in a header', async () => {
  const organiser = vi.fn(
    ({ headers, url }) => headers.get('x-g2048-key') === 'k3y' && !url.includes('k3y'),
  )
  await serve({ organiser })
  await show(<Organiser url={PATH} />)
  expect([notice(), part('search')]).toEqual([expect.stringContaining('for the organiser'), null])
  const asked = organiser.mock.calls.length
  await wait(30)
  expect(organiser).toHaveBeenCalledTimes(asked)

  history.replaceState(null, '', '#k3y')
  fireEvent(window, new Event('hashchange'))
  await wait(0.1)
  expect(screen.getByText('No players.')).toBeInTheDocument()

  expect(part('qr')).toBeNull()
  await click(button('Open on your phone'))
  expect(darkSquares()).toBe(darkSquaresOf('http://localhost:3000/#k3y'))
})

test("the organiser reads a player's answers, watches a round, and renames, blocks and removes them", async () => {
  const fields = {
    email: { type: 'email', label: 'E-mail' },
    news: { type: 'checkbox', label: 'News', optional: true },
  }
  const { guest, players } = await serve({ rules: EVEN, fields, reward: () => 'FREE-TEA' })
  await (await guest('Rude', { email: 'r@example.com' })).play(LEFT)
  await guest('Bo', { email: 'bo@example.com' })
  await show(<Organiser url={PATH} />)
  expect(texts('entrant')).toEqual(['1Rude112', '–Bo0–'])
  type(part('search'), 'ru')
  await wait(0.1)
  expect(texts('entrant')).toHaveLength(1)

  await click(button('Rude'))
  expect(screen.getByRole('heading', { name: 'Rude' })).toHaveFocus()
  expect(part('player')).toHaveTextContent('E-mailr@example.comNewsNoRewardFREE-TEA')
  await click(button('Watch: Round 1'))
  expect(part('score')).toHaveTextContent('12')

  type(part('player-name'), 'bo')
  await click(button('Change name'))
  expect(part('player')).toHaveTextContent('That name is taken.')
  type(part('player-name'), 'Ann')
  await click(button('Change name'))
  await click(button('Block'))
  await click(button('Yes, block the player'))
  expect(await players()).toContainEqual(expect.objectContaining({ name: 'Ann', blocked: true }))
  await click(button('Unblock'))

  await click(button('Remove player'))
  expect(await players()).toHaveLength(2)
  await click(part('confirm'))
  expect((await players()).map(({ name }) => name)).toEqual(['Bo'])
  expect(screen.getByRole('heading', { name: 'Players (1)' })).toHaveFocus()
})

test('the organiser changes the terms, closes, opens, and clears the scores only when sure', async () => {
  const { ask, guest } = await serve({ rules: EVEN, tries: 1 })
  const terms = () => ask('GET', '')
  const scores = async () => (await ask('GET', '/scores')).scores
  await (await guest('Ann')).play(LEFT)
  await show(<Organiser url={PATH} />)

  type(part('opens'), '2999-05-02T09:00')
  type(part('closes'), '2999-05-01T17:30')
  await click(part('save-terms'))
  expect(part('outcome-notice')).toHaveTextContent('The close must follow the opening.')
  type(part('opens'), '')
  type(part('tries'), '')
  await click(part('save-terms'))
  expect(await terms()).toMatchObject({
    opens: null,
    closes: new Date(2999, 4, 1, 17, 30).toISOString(),
    tries: null,
  })
  expect(part('closes')).toHaveValue('2999-05-01T17:30')

  await click(part('joining'))
  await click(button('Close now'))
  await click(button('Yes, close the contest'))
  expect(button('Open now')).toHaveFocus()
  expect(screen.getByRole('heading', { name: 'The contest is closed.' })).toBeInTheDocument()
  await click(button('Open now'))
  expect(await terms()).toMatchObject({ joining: false, closes: null })

  fireEvent.click(part('clear-scores'))
  await click(part('clear-scores'))
  expect(await scores()).toHaveLength(1)
  await click(part('clear-scores'))
  await click(part('confirm'))
  expect(await scores()).toEqual([])
})

test('the organiser starts one live round with a double click, and can end it', async () => {
  const { ask } = await serve({ live: true, timeLimit: 60 })
  await show(<Organiser url={PATH} />)
  fireEvent.click(part('start-round'))
  await click(part('start-round'))
  expect([part('start-round').getAttribute('aria-disabled'), part('outcome-notice')]).toEqual([
    'true',
    null,
  ])
  await wait(10)
  await click(part('end-round'))
  await click(part('confirm'))
  expect(part('start-round')).toHaveFocus()
  await wait(7)
  await click(part('start-round'))
  expect((await ask('GET', '')).liveRound).toMatchObject({ number: 2, phase: 'countdown' })
})

test("a player's sheet numbers live rounds as the screen does, and follows changes made elsewhere", async () => {
  const { guest, organise, players } = await serve({ live: true, timeLimit: 5, rules: EVEN })
  const ann = await guest('Ann')
  await organise('/round/start')
  await wait(16)
  await organise('/round/start')
  await wait(5.1)
  await ann.play(LEFT)
  await show(<Organiser url={PATH} />)
  await click(button('Ann'))
  expect(part('round')).toHaveTextContent('Round 2')

  const path = `/players/${(await players())[0].key}`
  await organise(path, { name: 'Annie' })
  await wait(3)
  expect(screen.getByRole('heading', { name: 'Annie' })).toBeInTheDocument()
  await organise(`${path}/remove`)
  await wait(3)
  expect(part('player')).toBeNull()
})

test('a double tap neither blocks a player nor closes the contest', async () => {
  const { ask, guest, players } = await serve()
  await guest('Ann')
  await show(<Organiser url={PATH} />)
  await click(button('Ann'))
  for (const name of ['block', 'close-now']) {
    await click(part(name))
    expect([(await players())[0].blocked, (await ask('GET', '')).closes]).toEqual([false, null])
    await click(part(name))
    expect(part('confirm')).toBeNull()
  }
})

test('no live round is offered while the contest is closed', async () => {
  const { organise } = await serve({ live: true, timeLimit: 60 })
  await organise('/terms', { closes: 'now' })
  await show(<Organiser url={PATH} />)
  expect(part('start-round')).toHaveAttribute('aria-disabled', 'true')
})

test('both pages have words of their own in each language', async () => {
  await serve({ live: true, timeLimit: 60 })
  const words = new Set()
  for (const locale of [undefined, ...Object.values(locales)]) {
    const { unmount } = await show(<Organiser url={PATH} locale={locale} />)
    words.add(part('start-round').textContent)
    expect(part('root').textContent).not.toContain('undefined')
    unmount()
  }
  expect(words.size).toBe(13)
})

test("a server's HTML has no style for a strict CSP to refuse", () => {
  const html = renderToString(
    [ContestScreen, Organiser].map((Page, key) => <Page key={key} url={PATH} />),
  )
  expect(html).toContain('Loading…')
  expect(html).not.toContain('style=')
})
