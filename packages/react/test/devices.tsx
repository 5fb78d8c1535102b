import { Game2048 } from '@2048/react'
import { legalMoves } from '@2048/react/core'
import { act, render } from '@testing-library/react'
import { createRef } from 'react'
import { onTestFinished, vi } from 'vitest'

let tabsOpened = 0
const TAB = /@(\d+)/
const shared = (key) => key.replace(TAB, '')

/**
 * Devices that share a server, in one jsdom. Each tab has a `storageKey` of its own, so that the
 * package takes it for another page, and the server and each device's `localStorage` ignore that part.
 * `delay()` is how long a request takes.
 */
export function createWorld({ delay = () => 300, hasReplaceItem = true } = {}) {
  const tabs = new Map()
  const tabOf = (key) => tabs.get(TAB.exec(key)?.[1])
  const server = new Map()

  const methods = {
    getItem: (key) => tabOf(key)?.device.local.get(shared(key)) ?? null,
    setItem(key, text) {
      const device = tabOf(key)?.device
      if (device?.isFull) throw new DOMException('Full.', 'QuotaExceededError')
      device?.local.set(shared(key), text)
    },
    removeItem: (key) => void tabOf(key)?.device.local.delete(shared(key)),
  }
  const keysOf = ([id, { device }]) =>
    [...device.local.keys()].map((key) => key.replace('["player"', `["player@${id}"`))
  const local = new Proxy(methods, {
    ownKeys: () => [...tabs].flatMap(keysOf),
    getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
  })
  vi.stubGlobal('localStorage', local)
  const listening = vi.spyOn(globalThis, 'addEventListener')
  onTestFinished(() => world.end())

  /** `failing` is `'all'`, `'writes'`, or `'answers'`, when a write lands and is reported as failed. */
  function adapterOf(id, device) {
    const never = new Promise(() => {})
    async function request(isWrite, work) {
      if (!tabs.has(id)) return never
      // A request that has left goes on to the server, though its page may close meanwhile.
      await new Promise((resolve) => setTimeout(resolve, delay()))
      const { failing } = device
      const isRefused = failing === 'all' || (isWrite && failing === 'writes')
      const answer = isRefused ? undefined : work()
      if (!tabs.has(id)) return never
      if (isRefused || (isWrite && failing === 'answers')) throw new Error('502 Bad Gateway')
      return answer
    }
    const stored = (key) => server.get(shared(key)) ?? null
    const lastRead = new Map()
    const adapter = {
      getItem: (key) => request(false, () => lastRead.set(key, stored(key)).get(key)),
      setItem: (key, text) =>
        request(true, () => {
          if (stored(key) !== lastRead.get(key)) world.overwritten.push(stored(key))
          server.set(shared(key), text)
        }),
    }
    const replaceItem = (key, text, previous) =>
      request(true, () => stored(key) === previous && !!server.set(shared(key), text))
    return hasReplaceItem ? { ...adapter, replaceItem } : adapter
  }

  /** With `local`, the tab saves in its device's `localStorage` and not on the server. */
  function openTab(device, { local: isLocal, Host = Game2048, ...first } = {}) {
    const id = String(++tabsOpened)
    tabs.set(id, { device })
    const apiRef = createRef()
    const storage = isLocal ? undefined : adapterOf(id, device)
    const tree = (props) => (
      <Host size={6} {...props} apiRef={apiRef} storageKey={`player@${id}`} storage={storage} />
    )
    const view = render(tree(first))
    const api = apiRef.current
    return {
      device,
      api,
      container: view.container,
      update: (props) => view.rerender(tree({ ...first, ...props })),
      call: (action, ...args) => act(() => api[action](...args)),
      /** Plays legal moves. Two tabs with another `habit` go different ways at once. */
      play(moves, habit = 0) {
        act(() => {
          for (let made = 0; made < moves; made++) {
            const choices = legalMoves(api.game)
            if (choices.length) api.move(choices[(made + habit) % choices.length])
          }
        })
      },
      /** The page closes: it has no time to wait for anything. */
      close() {
        view.unmount()
        tabs.delete(id)
      },
    }
  }

  const world = {
    server,
    /** The texts that a writer replaced without having read them. */
    overwritten: [],
    /** A closed page is gone, but here its code would go on hearing the window. */
    end() {
      for (const call of listening.mock.calls) removeEventListener(...call)
      listening.mockClear()
    },
    addDevice() {
      const device = { local: new Map(), open: (props) => openTab(device, props) }
      return device
    },
  }
  return world
}

/** Every open tab hears that the network is back, and that another tab has written. */
export function wakeTabs() {
  act(() => {
    dispatchEvent(new Event('online'))
    dispatchEvent(new Event('storage'))
  })
}
