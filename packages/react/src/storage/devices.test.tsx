import { Board2048, Clock } from '@2048/react'
import { createGame, endReason, serialize } from '@2048/react/core'
import { act, fireEvent, render, screen } from '@testing-library/react'
import * as React from 'react'
import { beforeEach, describe, expect, test, vi } from 'vitest'
import { playOn } from '../../../core/test/boards'
import { Account } from '../../stories/recipes/Account'
import { mount, NEAR_WIN, PAIR, part } from '../../test/mount'
import { entry, pass, server, setHidden } from '../../test/storage'

// Writes are queued by slot for the whole page, so each test has a key of its own.
let props
let account
let tests = 0
beforeEach(() => {
  vi.useFakeTimers()
  account = server()
  props = { storageKey: `player-${++tests}`, size: 6, storage: account.adapter() }
})

const saved = () => entry(':game', account.data)
const goOnline = () => act(() => void dispatchEvent(new Event('online')))
function setDown(isDown) {
  account.fault = () => {
    if (isDown) throw new Error('The network is down.')
  }
}

async function opened(more, moves = 0, options) {
  const view = mount({ ...props, ...more }, options)
  await pass(1000)
  view.play(moves)
  await pass(1000)
  return view
}

/** A program of the host's, which this page does not hear, writes another code into the save. */
function playElsewhere(moves, from) {
  const key = Object.keys(account.data).find((one) => one.endsWith(':game'))
  const game = playOn(from, moves)
  account.data[key] = JSON.stringify({ ...saved(), code: serialize(game) })
  return game
}

describe('a write that has waited', () => {
  async function afterRetries() {
    const view = await opened({}, 5)
    setDown(true)
    view.play(1)
    await pass(100_000)
    setDown(false)
    return view
  }

  test('reads first, and keeps the game that it finds', async () => {
    const view = await afterRetries()
    const game = playElsewhere(60, createGame({ size: 6 }))
    setHidden(true)
    await pass(2000)
    expect(saved()).toMatchObject({
      code: serialize(view.game),
      others: [{ code: serialize(game) }],
    })
  })

  test('is tried again when the network returns', async () => {
    const view = await afterRetries()
    goOnline()
    await pass(1000)
    expect([saved().code, view.state.saveStatus]).toEqual([serialize(view.game), 'saved'])
  })
})

test('a stale answer does not take moves back, but an undo elsewhere does', async () => {
  const view = await opened({}, 5)
  const stale = { ...account.data }
  view.play(5)
  await pass(1000)
  Object.assign(account.data, stale)
  goOnline()
  await pass(2000)
  expect([view.game.moveCount, saved().code]).toEqual([10, serialize(view.game)])

  const other = await opened()
  other.call('undo')
  await pass(2000)
  expect(view.state).toMatchObject({ game: { moveCount: 9 }, canRestore: false })
})

test('two boards on one adapter follow each other', async () => {
  const [first, second] = [await opened({}, 5), await opened()]
  first.play(20)
  await pass(1000)
  second.play(1)
  await pass(1000)
  expect([first.game.moveCount, saved().code]).toEqual([26, serialize(second.game)])
})

describe.runIf(React.Activity)('in a hidden Activity', () => {
  const Host = ({ mode, ...rest }) => (
    <React.Activity mode={mode}>
      <Board2048 {...rest} />
    </React.Activity>
  )

  test('a board takes in what the other played, once it is shown', async () => {
    const hidden = await opened({}, 5, { Host })
    hidden.update({ ...props, mode: 'hidden' })
    const other = await opened({}, 20)
    hidden.update(props)
    await pass(1000)
    expect(hidden.game).toEqual(other.game)
  })

  test.each([
    ['an adapter', {}],
    ['localStorage', { storage: undefined }],
  ])('an ending is saved to %s', async (_, more) => {
    const view = await opened(more, 5, { Host })
    view.update({ ...props, ...more, mode: 'hidden' })
    await pass(1000)
    view.call('end')
    view.unmount()
    expect(endReason((await opened(more)).game)).toBe('ended')
  })
})

test.each([
  ['online', 5000, () => props.storage],
  ['just as the network returns', 50, () => props.storage],
  ['with a new adapter object', 5000, () => account.adapter()],
])('a game that was never saved is there when a board mounts %s', async (_, ms, adapter) => {
  setDown(true)
  const view = await opened({}, 25)
  view.unmount()
  await pass(ms)
  const next = mount({ ...props, storage: adapter() })
  await pass(60)
  setDown(false)
  await pass(3000)
  expect(next.state).toMatchObject({ game: view.game, best: view.game.score, saveStatus: 'saved' })
})

describe('a write that lands but reports failure', () => {
  async function afterLanding() {
    const storage = account.adapter()
    let fails = true
    props.storage = {
      ...storage,
      async setItem(key, text) {
        await storage.setItem(key, text)
        if (!fails || !key.endsWith(':game')) return
        fails = false
        setDown(true)
        throw new Error('Timed out.')
      },
    }
    return opened({}, 9)
  }

  test('does not cost the moves after it', async () => {
    const view = await afterLanding()
    view.play(15)
    view.unmount()
    await pass(1000)
    setDown(false)
    expect((await opened()).game).toEqual(view.game)
  })

  test('does not bring back a move that was undone', async () => {
    const view = await afterLanding()
    view.call('undo')
    setDown(false)
    await pass(5000)
    expect([view.game.moveCount, saved().code]).toEqual([8, serialize(view.game)])
  })
})

test('a short game that failed to load is offered, after a reload too', async () => {
  const first = await opened({}, 10)
  first.unmount()
  await pass(1000)
  setDown(true)
  const view = await opened()
  setDown(false)
  view.play(2)
  await pass(2000)
  view.unmount()
  const next = await opened()
  expect(next.state).toMatchObject({ game: view.game, otherCopies: [first.game] })
})

test('the Account recipe offers the game that failed to load', async () => {
  const click = (role, name) => fireEvent.click(screen.getByRole(role, { name }))
  async function play() {
    for (const key of ['ArrowLeft', 'ArrowDown', 'ArrowRight']) {
      fireEvent.keyDown(part('board'), { key, code: key })
    }
    await pass(5000)
  }
  render(<Account />)
  await pass(1000)
  await play()
  const { textContent: game } = screen.getByRole('table')
  click('button', /Account A/)
  await pass(1000)
  click('checkbox')
  click('button', /Account B/)
  await pass(1000)
  expect(part('save-notice')).toHaveTextContent('could not be saved')
  click('checkbox')
  await play()
  expect(screen.getByText('Saved.')).toBeInTheDocument()
  click('button', /Switch to it/)
  expect(screen.getByRole('table').textContent).toBe(game)
})

test.each([
  ['an adapter', {}],
  ['localStorage', { storage: undefined }],
])(
  'a timed game in %s opens in a second window within two seconds of its time',
  async (_, more) => {
    const timed = { ...more, timeLimit: 60 }
    const view = await opened(timed, 1)
    await pass(19_700)
    expect(view.state.saveStatus).toBe('saved')
    mount({ ...props, ...timed, children: <Clock /> })
    await pass(300)
    expect(['0:39', '0:40', '0:41']).toContain(part('clock').textContent)
  },
)

describe('a controlled game’s best', () => {
  const start = createGame({ startGrid: NEAR_WIN })

  test.each([
    ['unmounts the board', undefined],
    ['sets no game', null],
    ['goes on to another game', createGame()],
  ])('has the last move when onWin %s', (_, after) => {
    function Host(rest) {
      const [game, setGame] = React.useState(start)
      if (game === undefined) return null
      return <Board2048 {...rest} game={game} onGameChange={setGame} onWin={() => setGame(after)} />
    }
    const view = mount({ storageKey: 'k' }, { Host })
    view.call('move', 'left')
    view.unmount()
    expect(entry(':best').best).toBe(2048)
  })

  test('lacks a move that the host refused before it unmounted the board', () => {
    const view = mount({ storageKey: 'k', game: start })
    view.call('move', 'left')
    view.unmount()
    expect(entry(':best')).toBeUndefined()
  })

  test('stays with its account when the game follows the key in an effect', async () => {
    const games = { a: start, b: createGame({ startGrid: PAIR }) }
    function Host(rest) {
      const [game, setGame] = React.useState(games.a)
      React.useEffect(() => setGame(games[rest.storageKey]), [rest.storageKey])
      const keep = (next) => setGame((games[rest.storageKey] = next))
      return <Board2048 {...rest} game={game} onGameChange={keep} />
    }
    const view = mount({ storageKey: 'a' }, { Host })
    view.call('move', 'left')
    view.update({ storageKey: 'b' })
    view.call('move', 'left')
    expect(view.state.best).toBe(8)
    view.update({ storageKey: 'a' })
    expect(view.state).toMatchObject({ best: 2048, ranked: true })
    view.unmount()
    expect(Object.values(localStorage).map((text) => JSON.parse(text).best)).toEqual([2048, 8])
  })
})

test('after resume, the game to restore is the one that it replaced', () => {
  const view = mount({ size: 6 })
  view.play(8)
  const first = view.game
  view.call('restart')
  view.play(2)
  const second = view.game
  view.call('resume', first)
  view.play(2)
  view.call('restore')
  expect(view.game).toBe(second)
})
