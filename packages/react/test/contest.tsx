import { Contest2048 } from '@2048/react/contest'
import { legalMoves } from '@2048/react/core'
import { createContest } from '@2048/server'
import { act, fireEvent, render } from '@testing-library/react'
import { createRef, StrictMode } from 'react'
import { vi } from 'vitest'
import { part } from './mount'

export const PATH = '/api/2048'
export const wait = (seconds) => act(() => vi.advanceTimersByTimeAsync(seconds * 1000))
export const notice = () => part('contest-notice')?.textContent ?? ''
export const texts = (name) =>
  [...document.querySelectorAll(`[data-2048="${name}"]`)].map((row) => row.textContent)
export const unplugged = () => Promise.reject(new TypeError('Failed to fetch'))
export const type = (field, value) => fireEvent.change(field, { target: { value } })

export async function click(element) {
  fireEvent.click(element)
  await wait(0.1)
}

/** The real server, behind a network that keeps no cookie and that a test can break. */
export async function serve(options = {}) {
  const contest = createContest({
    id: 'test',
    database: ':memory:',
    basePath: PATH,
    organiser: () => true,
    ...options,
  })
  const network = { fault: undefined, writes: [], headers: {} }
  const reach = (path, { method, body, headers } = {}) =>
    contest.fetch(new Request(new URL(path, location.href), { method, body, headers }))
  vi.stubGlobal('fetch', async (path, init) => {
    network.headers = init.headers
    const instead = await network.fault?.(init, () => reach(path, init))
    if (instead) return instead
    if (init.method === 'PUT') network.writes.push(JSON.parse(init.body))
    return reach(path, init)
  })

  /** As the page's own player would from another device, unless there are other `headers`. */
  async function ask(method, path, content, headers = network.headers) {
    const body = JSON.stringify(content)
    const all = { ...headers, 'content-type': 'application/json' }
    return (await reach(PATH + path, { method, body, headers: all })).json()
  }

  let guests = 0
  /** Another guest, who has joined. */
  async function guest(name, fields) {
    const headers = { 'x-g2048-guest': String(++guests).padStart(32, '0') }
    await ask('POST', '/player', { name, fields }, headers)
    return {
      /** Takes a round, and makes these turns in it. */
      async play(turns, end = true) {
        const { id, moveCount: from } = (await ask('POST', '/rounds', {}, headers)).me.round
        return ask('PUT', `/rounds/${id}`, { from, turns, end }, headers)
      },
    }
  }

  await ask('GET', '')
  vi.useFakeTimers({
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date'],
  })
  const me = async () => (await ask('GET', '')).me
  const organise = (path, content = {}) => ask('POST', `/organiser${path}`, content)
  const players = async () => (await ask('GET', '/organiser/players')).players
  return { network, ask, me, guest, organise, players, held: async () => (await me()).round }
}

/** A player's page. */
export async function open(props) {
  const api = createRef()
  const { unmount } = render(<Contest2048 url={PATH} apiRef={api} {...props} />, {
    wrapper: StrictMode,
  })
  await wait(0.1)
  return {
    api,
    unmount,
    async start(name = 'Ann') {
      if (part('player-name')) type(part('player-name'), name)
      await click(part('start'))
    },
    /** Presses that many keys in one instant. */
    play(turns) {
      for (let turn = 0; turn < turns && !api.current.game.over; turn++) {
        act(() => api.current.move(legalMoves(api.current.game)[0]))
      }
      return api.current.game
    },
    async slide(direction) {
      act(() => api.current.move(direction))
      await wait(0.1)
    },
    async giveUp() {
      await click(part('give-up'))
      await click(part('confirm'))
    },
  }
}

/** Each player's first slide left scores 12, and one down scores nothing. */
export const EVEN = {
  startGrid: [
    [2, 2, 4, 4],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
    [0, 0, 0, 0],
  ],
}
export const [DOWN, LEFT] = ['2', '3']
