import { serialize } from '@2048/react/core'
import { StrictMode } from 'react'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { mount } from '../../test/mount'
import { entry, pass, server } from '../../test/storage'

// Writes are queued by slot for the whole page, so each test has a key of its own.
let storageKey
let tests = 0
beforeEach(() => {
  vi.useFakeTimers()
  storageKey = `account-${++tests}`
})
afterEach(() => expect.soft(localStorage).toHaveLength(0))

const propsFor = (account, more) => ({ storageKey, size: 6, storage: account.adapter(), ...more })
const savedCode = (account) => entry(':game', account.data)?.code

/** An account that holds a game of 30 moves. */
async function withSave() {
  const account = server()
  const view = mount(propsFor(account))
  await pass(1000)
  view.play(30)
  view.unmount()
  await pass(1000)
  account.calls.length = 0
  return [account, view.game]
}

const offline = () => {
  throw new Error('The network is down.')
}

test('ready waits for one read, and opening calls nothing and writes nothing', async () => {
  const [account, game] = await withSave()
  const onGameChange = vi.fn()
  const view = mount(propsFor(account, { onGameChange }), { wrapper: StrictMode })
  view.call('move', 'left')
  expect(view.state).toMatchObject({ ready: false, game: { tiles: [] } })
  await pass(5000)
  expect(view.state).toMatchObject({ ready: true, game, best: game.score, saveStatus: 'saved' })
  expect(onGameChange).not.toHaveBeenCalled()
  expect(account.calls.join(' ')).toBe('get,game get,best')
})

test('one that answers at once is open before the first paint', () => {
  const data = new Map()
  const storage = {
    getItem: (key) => data.get(key),
    setItem: (key, text) => data.set(key, text),
    removeItem: (key) => data.delete(key),
  }
  const first = mount({ storageKey, storage })
  first.play(3)
  first.unmount()
  expect(mount({ storageKey, storage }).game).toEqual(first.game)
})

test('writes that would finish out of order never overlap, and the last state wins', async () => {
  const delays = [3000, 10, 2000, 5, 900]
  const account = server()
  const view = mount(propsFor(account))
  await pass(1000)
  account.delay = () => delays[account.calls.length % delays.length]
  for (let burst = 0; burst < 15; burst++) {
    view.play(2)
    await pass(300)
    const isStored = savedCode(account) === serialize(view.game)
    expect(view.state.saveStatus).toBe(isStored ? 'saved' : 'saving')
  }
  await pass(20_000)
  expect([account.overlaps, savedCode(account)]).toEqual([0, serialize(view.game)])
  expect(view.state.saveStatus).toBe('saved')
})

test('a new mount waits for the writes of the last', async () => {
  const account = server({ delay: (method) => (method === 'set' ? 2000 : 10) })
  const first = mount(propsFor(account))
  await pass(100)
  first.play(5)
  await pass(300)
  first.play(5)
  first.unmount()
  const second = mount(propsFor(account))
  await pass(9500)
  expect([second.game, account.overlaps]).toEqual([first.game, 0])
})

test('a best that another device raised meanwhile is kept, and shown', async () => {
  const [account] = await withSave()
  const view = mount(propsFor(account))
  await pass(1000)
  const key = Object.keys(account.data).find((one) => one.endsWith(':best'))
  account.data[key] = JSON.stringify({ version: 1, best: 9000, playedAt: 0 })
  view.play(20)
  await pass(2000)
  expect([view.state.best, entry(':best', account.data).best]).toEqual([9000, 9000])
})

test('a rejected write is named once, and tried again', async () => {
  const account = server()
  const onError = vi.fn()
  const view = mount(propsFor(account, { onError }))
  await pass(1000)
  account.fault = offline
  view.play(5)
  await pass(3000)
  expect(view.state.saveStatus).toBe('failed')
  account.fault = () => {}
  await pass(5000)
  expect([view.state.saveStatus, savedCode(account)]).toEqual(['saved', serialize(view.game)])
  expect(onError.mock.calls).toMatchObject([
    [{ code: 'storage-failed', message: expect.stringContaining('The network is down.') }],
  ])
})

test('a write that takes too long is reported, and the later ones follow it', async () => {
  const account = server()
  const onError = vi.fn()
  const view = mount(propsFor(account, { onError }))
  await pass(1000)
  account.delay = (method) => (method === 'set' ? 30_000 : 10)
  view.play(5)
  await pass(11_000)
  expect(onError.mock.calls).toMatchObject([[{ message: expect.stringContaining('10 seconds') }]])
  account.delay = () => 10
  view.play(5)
  await pass(30_000)
  expect([account.overlaps, savedCode(account)]).toEqual([0, serialize(view.game)])
  expect(view.state.saveStatus).toBe('saved')
})

test('a storage that answers each request in time has not failed, however slowly', async () => {
  const account = server({ delay: () => 6000 })
  const onError = vi.fn()
  const view = mount(propsFor(account, { onError }))
  await pass(7000)
  view.play(20)
  await pass(30_000)
  expect([onError.mock.calls, savedCode(account)]).toEqual([[], serialize(view.game)])
})

test('what an adapter refuses without a promise waits in localStorage too', () => {
  const data = new Map()
  const storage = { getItem: (key) => data.get(key), setItem: offline }
  const first = mount({ storageKey: 'refused', storage })
  first.play(5)
  first.unmount()
  expect(entry(':game').code).toBe(serialize(first.game))
  storage.setItem = (key, text) => data.set(key, text)
  const second = mount({ storageKey: 'refused', storage })
  expect([second.game, localStorage.length]).toEqual([first.game, 0])
})

describe.each([
  ['rejects', /network is down/, (account) => (account.fault = offline)],
  ['never answers', /within 10 seconds/, (account) => (account.delay = () => Infinity)],
  [
    'gives no text',
    /string or null/,
    (account) => Object.keys(account.data).forEach((key) => (account.data[key] = { a: 1 })),
  ],
])('after a read that %s', (_, cause, spoil) => {
  async function failedOpening() {
    const [account, saved] = await withSave()
    const data = { ...account.data }
    spoil(account)
    const [onError, onGameChange] = [vi.fn(), vi.fn()]
    const view = mount(propsFor(account, { onError, onGameChange }))
    await pass(10_000)
    expect(view.state).toMatchObject({ ready: true, saveStatus: 'failed' })
    expect(onError.mock.calls).toMatchObject([[{ message: expect.stringMatching(cause) }]])
    async function mend() {
      expect(account.calls.filter(([method]) => method !== 'get')).toEqual([])
      Object.assign(account, { fault: () => {}, delay: () => 10 })
      Object.assign(account.data, data)
      await pass(70_000)
    }
    return { account, saved, view, mend, onGameChange }
  }

  test('the save opens once a read works, if no turn was played', async () => {
    const { saved, view, mend, onGameChange } = await failedOpening()
    await mend()
    expect(view.state).toMatchObject({ game: saved, saveStatus: 'saved' })
    expect(onGameChange.mock.calls).toEqual([[saved, { type: 'load' }]])
  })

  test('the save is otherwise another copy, and neither is lost', async () => {
    const { account, saved, view, mend } = await failedOpening()
    view.play(25)
    const { game } = view
    await pass(500)
    await mend()
    expect(view.game).toBe(game)
    expect(entry(':game', account.data)).toMatchObject({
      code: serialize(game),
      others: [{ code: serialize(saved) }],
    })
    view.call('switchTo', view.state.otherCopies[0])
    expect(view.state).toMatchObject({ game: saved, ranked: true, otherCopies: [game] })
    await pass(1000)
  })
})

test('text that is no save is named, and copied aside before it is overwritten', async () => {
  const [account] = await withSave()
  const key = Object.keys(account.data).find((one) => one.endsWith(':game'))
  account.data[key] = '<html>502</html>'
  const onError = vi.fn()
  const view = mount(propsFor(account, { onError }))
  await pass(1000)
  view.play(1)
  await pass(2000)
  expect(onError.mock.calls).toMatchObject([[{ code: 'unreadable-save' }]])
  expect(Object.values(account.data)).toContain('<html>502</html>')
  expect(savedCode(account)).toBe(serialize(view.game))
})

describe('changing', () => {
  test('the storage object reopens nothing, and the newest gets the writes', async () => {
    const [old, newer] = [server(), server()]
    const view = mount(propsFor(old))
    await pass(1000)
    view.play(3)
    const { game } = view
    view.update(propsFor(newer))
    await pass(1000)
    expect(view.state).toMatchObject({ ready: true, game })
    expect([savedCode(old), savedCode(newer)]).toEqual([undefined, serialize(game)])
  })

  test('the account sends pending writes to the old one, and opens the new', async () => {
    const [ann, bob] = [server(), server()]
    const view = mount(propsFor(ann))
    await pass(1000)
    view.play(3)
    const { game } = view
    view.update(propsFor(bob, { storageKey: `${storageKey}-bob` }))
    await pass(2000)
    expect(view.state).toMatchObject({ ready: true, best: 0, game: { moveCount: 0 } })
    expect([savedCode(ann), bob.data]).toEqual([serialize(game), {}])
  })

  test('the key before a slow read answers never shows that save', async () => {
    const [slow] = await withSave()
    slow.delay = () => 3000
    const view = mount(propsFor(slow))
    view.update(propsFor(server(), { storageKey: `${storageKey}-bob` }))
    await pass(9000)
    expect(view.state).toMatchObject({ ready: true, best: 0, game: { moveCount: 0 } })
  })

  test('from the default to an adapter, and back, opens what each holds', async () => {
    const [account, saved] = await withSave()
    const view = mount({ storageKey, size: 6 })
    view.play(4)
    const local = view.game
    view.update(propsFor(account))
    await pass(1000)
    expect(view.game).toEqual(saved)
    view.update({ storageKey, size: 6 })
    expect(view.game).toEqual(local)
    view.unmount()
    localStorage.clear()
  })

  test('the options and back keeps a game that could not be written', async () => {
    const account = server()
    const view = mount(propsFor(account))
    await pass(1000)
    account.fault = (method) => method === 'set' && offline()
    view.play(10)
    const { game } = view
    view.update(propsFor(account, { size: 5 }))
    await pass(1000)
    view.update(propsFor(account))
    await pass(1000)
    expect(view.game).toEqual(game)
    account.fault = () => {}
    await pass(5000)
  })
})

describe('a write that fails as the game unmounts', () => {
  async function leaveOffline(account, props) {
    const view = mount(props)
    await pass(1000)
    account.fault = (method) => method === 'set' && offline()
    view.play(8)
    view.unmount()
    await pass(1000)
    account.fault = () => {}
    return view.game
  }

  test.each([
    ['an empty slot', async () => [server()]],
    ['an earlier save', withSave],
  ])('is made by the next mount, over %s', async (_, open) => {
    const [account] = await open()
    const props = propsFor(account)
    const game = await leaveOffline(account, props)
    const view = mount(props)
    await pass(2000)
    expect([view.game, savedCode(account)]).toEqual([game, serialize(game)])
  })

  test('is dropped once another device has played on', async () => {
    const [account] = await withSave()
    const props = propsFor(account)
    await leaveOffline(account, props)
    const other = mount(propsFor(account))
    await pass(1000)
    other.play(20)
    other.unmount()
    const view = mount(props)
    await pass(2000)
    expect(view.game).toEqual(other.game)
  })
})

test('an idle window whose time runs out leaves another device’s game alone', async () => {
  const account = server()
  const idle = mount(propsFor(account, { timeLimit: 60 }))
  await pass(1000)
  idle.play(3)
  await pass(1000)
  const other = mount(propsFor(account, { timeLimit: 60 }))
  await pass(1000)
  other.play(30)
  other.unmount()
  await pass(70_000)
  expect([idle.game.over, savedCode(account)]).toEqual([true, serialize(other.game)])
})
