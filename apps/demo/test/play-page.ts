// The play page without its looks: the current game, a real Game2048 and the real library, in jsdom.
import { Blob } from 'node:buffer'
import { IDBFactory } from 'fake-indexeddb'
import { act, createElement } from 'react'
import { createRoot } from 'react-dom/client'
import { vi } from 'vitest'
import { useStore } from 'zustand'
import { playOn } from '../../../packages/core/test/boards'
import { openTab, Storage } from './browser'

vi.stubGlobal('Blob', Blob)
vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true)

export const library = await openTab()
// The address of the import's worker is resolved against it.
self.location = location
// After `openTab`, so that they share its modules.
const { Game2048, useClock } = await import('@2048/react')
const { getMoves, serialize } = await import('@2048/react/core')
const { read } = await import('../src/library/database')
const { createCurrentGame } = await import('../src/play/current-game')
const { useAttachment, useClockReport } = await import('../src/play/use-current-game')
export const { findBoard } = await import('../src/games/boards')
await import('../src/play/look-up')

function Clock({ tab }) {
  useClockReport(tab.current)
  tab.showClock(useClock().left)
}

function Parts({ tab, visit }) {
  useAttachment(tab.current, visit, tab.api)
  return visit.props.timeLimit && createElement(Clock, { tab })
}

function Page({ tab }) {
  const { current, apiRef, session } = tab
  const { visit } = useStore(current)
  // All tabs here are in one window, where boards that share an adapter would follow each other.
  const storage = visit.props.storage && session
  const props = { ...visit.props, storage, key: visit.number, apiRef, onEvent: current.onEvent }
  return createElement(Game2048, props, createElement(Parts, { tab, visit }))
}

const openTabs = new Set()

/** Lets the boards save and the library store. */
export async function wait(ms = 600) {
  await act(async () => {
    vi.advanceTimersByTime(ms)
    await library.catchUp()
  })
}

class Tab {
  session = new Storage()
  apiRef = { current: null }
  hash = ''
  history = []

  get api() {
    return this.apiRef.current
  }
  get game() {
    return this.api.game
  }
  get visit() {
    return this.current.getState().visit
  }
  showClock(secondsLeft) {
    this.secondsLeft = secondsLeft
  }

  /** Does something in this tab, and then lets the page ask the library, as it does when idle. */
  async navigate(work) {
    vi.stubGlobal('sessionStorage', this.session)
    // Twice, so that the last board is unmounted while the library is being asked, as in a page.
    let working
    act(() => void (working = work()))
    await act(async () => working)
    await act(() => this.current.catchUp())
    return this
  }

  load(hash = this.hash) {
    this.close()
    const setHash = (next) => (this.hash = next)
    setHash(hash)
    const push = (next) => {
      this.history.push(this.hash)
      setHash(next)
    }
    this.current = createCurrentGame({ get: () => this.hash, push, replace: setHash })
    this.root = createRoot(document.createElement('div'))
    openTabs.add(this)
    return this.navigate(() => {
      this.root.render(createElement(Page, { tab: this }))
      return this.current.enter()
    })
  }

  back() {
    this.hash = this.history.pop()
    return this.navigate(this.current.open)
  }

  close() {
    if (!openTabs.delete(this)) return
    this.current.hide()
    act(() => this.root.unmount())
  }

  focus() {
    return this.navigate(() => {})
  }
  goTo(hash) {
    return this.navigate(() => this.current.goTo(hash))
  }
  choose(id) {
    return this.navigate(() => this.current.chooseBoard(findBoard(id)))
  }
  press(action, ...values) {
    act(() => this.api[action](...values))
    return this.game
  }

  /** Sends the game as a challenge, and returns the part of its link after the #. */
  async send(facts = {}) {
    const sent = { game: this.game, by: library.playerId(), ...facts }
    await act(() => this.current.keepSent(sent))
    return library.challengeHash({ ...sent, code: serialize(sent.game) })
  }

  /** The same for its answer to the challenge on show. */
  sendBack() {
    const { rival } = this.visit
    return library.challengeHash({ ...rival, code: serialize(rival.game) }, serialize(this.game))
  }

  /** Plays the moves of `playOn`. */
  play(count) {
    const moves = getMoves(playOn(this.game, count)).slice(this.game.moveCount)
    act(() => moves.forEach((direction) => this.api.move(direction)))
    return this.game
  }
}

export const newTab = (hash = '') => new Tab().load(hash)

export const newDevice = () => ({ indexedDB: new IDBFactory(), localStorage: new Storage() })

/** Closes every tab, and takes up another device. */
export async function switchTo(device) {
  openTabs.forEach((tab) => tab.close())
  if (vi.isFakeTimers()) await wait()
  // The library opens a connection anew, on the next device, when it finds this one closed.
  await read(async (db) => db.close())
  for (const [name, value] of Object.entries(device)) vi.stubGlobal(name, value)
}

/** A new device, at a time that only `wait` moves on. */
export async function startAt(time, device = newDevice()) {
  await switchTo(device)
  vi.useFakeTimers({
    now: new Date(time),
    toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout'],
  })
  return device
}
