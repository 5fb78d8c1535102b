import { createGame, move, serialize, undo } from '@2048/react/core'
import { act } from '@testing-library/react'
import { StrictMode } from 'react'
import { beforeEach, describe, expect, test, vi } from 'vitest'
import { playOn } from '../../../core/test/boards'
import { mount, PAIR } from '../../test/mount'
import { entry, fillStorage, pass, setHidden, writeElsewhere } from '../../test/storage'

const KEY = { storageKey: 'k', size: 6 }

/** One visit to a page, with that many moves. Returns the last state. */
function visit(props, moves = 0) {
  const view = mount(props)
  view.play(moves)
  view.unmount()
  return view.state
}

/** What storage holds after a visit, which is then taken out again. */
function savedBy(props, moves) {
  const before = { ...localStorage }
  localStorage.clear()
  const { game } = visit(props, moves)
  const entries = { ...localStorage }
  localStorage.clear()
  Object.entries(before).forEach(([key, text]) => localStorage.setItem(key, text))
  return { game, entries }
}

beforeEach(() => void vi.useFakeTimers())

describe('a slip on restart', () => {
  test('can be restored after a move and a reload, with its rank', () => {
    const { game, best } = visit(KEY, 40)
    const slip = mount(KEY)
    slip.call('restart')
    slip.play(1)
    slip.unmount()

    const onGameChange = vi.fn()
    const view = mount({ ...KEY, onGameChange })
    view.call('restore')
    expect(onGameChange.mock.calls).toEqual([[game, { type: 'load' }]])
    expect(view.state).toMatchObject({ game, ranked: true, canRestore: false })
    view.play(20)
    expect(view.state.best).toBeGreaterThan(best)
  })

  test('stays unranked if it was', () => {
    const view = mount({ size: 6 })
    view.call('load', playOn(createGame({ size: 6 }), 30))
    view.call('restart')
    view.play(1)
    view.call('restore')
    expect(view.state).toMatchObject({ ranked: false, game: { moveCount: 30 } })
  })

  test.each([
    [30, 5, 30],
    [3, 10, 10],
    [10, 3, 10],
    [60, 20, 20],
  ])('of games of %i and %i moves, a further restart keeps that of %i', (first, second, kept) => {
    const view = mount({ size: 6 })
    for (const moves of [first, second]) {
      view.play(moves)
      view.call('restart')
    }
    view.call('restore')
    expect(view.game.moveCount).toBe(kept)
  })

  test('brings back the game that was last replaced, whatever was resumed before', () => {
    const [a, b] = [60, 25].map((moves) => playOn(createGame({ size: 6 }), moves))
    const view = mount(KEY)
    view.call('resume', a)
    view.call('resume', b)
    view.call('restart')
    view.play(1)
    view.call('restore')
    expect(view.game).toEqual(b)
  })

  test('is proposed to a controlling host', () => {
    const long = playOn(createGame({ size: 6 }), 30)
    const onGameChange = (game) => view.update({ game, onGameChange })
    const view = mount({ game: long, onGameChange })
    view.call('restart')
    view.play(2)
    view.call('restore')
    expect(view.game).toBe(long)
  })
})

test('changing the options sixty times without a move evicts nothing', async () => {
  const props = { storageKey: 'k', seed: 'mine' }
  const { game, best } = visit(props, 30)
  const view = mount(props)
  for (let seed = 0; seed < 60; seed++) {
    view.update({ storageKey: 'k', seed })
    await pass(1000)
  }
  view.update(props)
  expect(view.state).toMatchObject({ game, best })
  expect(localStorage).toHaveLength(2)
})

describe('when storage lacks the game in play', () => {
  const ways = {
    'it was full': async (view) => {
      const free = fillStorage()
      view.play(30)
      await pass(300)
      free()
    },
    'it was cleared': async (view) => {
      view.play(30)
      await pass(300)
      localStorage.clear()
      writeElsewhere({})
    },
  }

  test.each(Object.keys(ways))(
    'because %s, a board that opens does not replace it',
    async (way) => {
      const view = mount(KEY)
      await ways[way](view)
      const { game } = view
      mount(KEY)
      await pass(5000)
      expect(view.game).toBe(game)
    },
  )

  test.each(Object.keys(ways))('because %s, it outlives a game begun elsewhere', async (way) => {
    const other = savedBy(KEY, 2)
    const view = mount(KEY)
    await ways[way](view)
    const { game } = view
    writeElsewhere(other.entries)
    expect(view.state).toMatchObject({ game, otherCopies: [other.game] })
  })
})

test('a game that localStorage refused comes back with its options', () => {
  const view = mount(KEY)
  fillStorage()
  view.play(10)
  const { game } = view
  view.update({ ...KEY, size: 5 })
  view.update(KEY)
  expect(view.state).toMatchObject({ game, best: game.score, saveStatus: 'failed' })
})

test.each([
  ['the page hides', () => setHidden(true)],
  ['the game unmounts', (view) => view.unmount()],
  ['a second has passed', () => pass(1000)],
])('a failed write is tried again when %s', async (_, trigger) => {
  const view = mount(KEY)
  const free = fillStorage()
  view.play(3)
  expect(view.state.saveStatus).toBe('saving')
  await pass(300)
  expect(view.state.saveStatus).toBe('failed')
  free()
  await trigger(view)
  expect(entry(':game').code).toBe(serialize(view.game))
})

test('saveStatus follows the storage, and a failure leaves no timer for ever', async () => {
  const view = mount(KEY)
  const free = fillStorage()
  view.play(1)
  await pass(600_000)
  expect([view.state.saveStatus, vi.getTimerCount()]).toEqual(['failed', 0])
  free()
  view.play(1)
  await pass(300)
  expect(view.state.saveStatus).toBe('saved')
  view.update({ size: 6 })
  expect(view.state.saveStatus).toBe('off')
})

describe('in a slot with a seed', () => {
  const SEEDED = { storageKey: 'k', seed: 'daily' }

  test.each([
    ['another seed', { seed: 'other' }],
    ['another size', { seed: 'daily', size: 5 }],
    ['other rules', { seed: 'daily', powerUps: { swap: 1 } }],
  ])(
    'a game of %s is played, and the moves just before it are what is saved',
    async (_, options) => {
      const view = mount(SEEDED)
      view.play(5)
      const { game } = view
      view.call('load', createGame(options))
      view.play(3)
      await pass(300)
      expect(view.state).toMatchObject({ saveStatus: 'off', game: { moveCount: 3 } })
      view.unmount()
      expect(visit(SEEDED).game).toEqual(game)
    },
  )
})

test('a best score that another tab overwrites with a lower one is put back', async () => {
  const view = mount(KEY)
  view.play(40)
  await pass(300)
  const key = Object.keys(localStorage).find((one) => one.endsWith(':best'))
  writeElsewhere({ [key]: JSON.stringify({ version: 1, best: 4, playedAt: 0 }) })
  await pass(300)
  expect(entry(':best').best).toBe(view.game.score)
})

describe('a damaged Game', () => {
  const sound = JSON.parse(JSON.stringify(playOn(createGame({ seed: 1 }), 12)))
  const [first, second, ...rest] = sound.tiles
  const damages = [
    [/tiles\[0\] is off the board/, { tiles: [{ ...first, row: 9 }, second, ...rest] }],
    [/tiles\[1\] shares a cell/, { tiles: [first, { ...first, id: 999 }, ...rest] }],
    [/power of two/, { tiles: [{ ...first, value: 3 }, second, ...rest] }],
    [/score/, { score: null }],
    [/moveCount/, { moveCount: -1 }],
    [/rows and columns/, { rows: 5 }],
    [/internal/, { internal: {} }],
  ]

  test.each(damages)('is refused everywhere with its cause, %s', (cause, damage) => {
    vi.spyOn(console, 'error').mockImplementation(() => {})
    visit({ storageKey: 'k' }, 10)
    const stored = { ...localStorage }
    const game = { ...sound, ...damage }
    expect(() => mount({ storageKey: 'k', game })).toThrow(cause)
    expect(() => mount({ storageKey: 'k', defaultGame: game })).toThrow(cause)
    const view = mount({ storageKey: 'k' })
    expect(() => view.state.load(game)).toThrow(cause)
    expect(() => view.state.resume(game)).toThrow(cause)
    view.unmount()
    expect({ ...localStorage }).toEqual(stored)
  })

  test('whose fields look right but are not what its history gives, cannot be loaded', () => {
    const view = mount()
    expect(() => view.state.load({ ...sound, score: sound.score + 4 })).toThrow(/history/)
    view.call('load', sound)
    view.call('undo')
    expect(view.game).toEqual(undo(sound))
  })
})

describe('a callback that throws', () => {
  test('as another tab’s game arrives is the host’s own error, and saving goes on', async () => {
    const other = savedBy(KEY, 5)
    const [onError, reported] = [vi.fn(), vi.fn((event) => event.preventDefault())]
    const fault = new Error('mine')
    const onGameChange = vi.fn().mockImplementationOnce(() => {
      throw fault
    })
    const view = mount({ ...KEY, onGameChange, onError })
    addEventListener('error', reported, { once: true })
    writeElsewhere(other.entries)
    expect(reported.mock.calls[0][0].error).toBe(fault)
    view.play(1)
    await pass(300)
    expect([entry(':game').code, onError.mock.calls]).toEqual([serialize(view.game), []])
  })

  test('lets the others run and the game be saved, and is then thrown on', () => {
    const onEvent = vi.fn()
    const onGameChange = () => {
      throw new Error('mine')
    }
    const view = mount({ storageKey: 'k', seed: 1, startGrid: PAIR, onGameChange, onEvent })
    const next = move(view.game, 'left')
    act(() => expect(() => view.state.move('left')).toThrow('mine'))
    expect(onEvent).toHaveBeenCalled()
    expect(entry(':game').code).toBe(serialize(next))
  })
})

describe('resume', () => {
  const played = (options) => playOn(createGame(options), 30)

  test('ranks a game that the options could have dealt', () => {
    const game = played({ size: 6 })
    const view = mount(KEY, { wrapper: StrictMode })
    view.call('resume', game)
    expect(view.state).toMatchObject({ game, ranked: true, best: game.score })
  })

  test.each([
    [20, true, 40],
    [60, true, 0],
    [61, false, 0],
  ])('of a timed game with %i seconds used is ranked: %s', async (elapsed, ranked, left) => {
    const view = mount({ size: 6, timeLimit: 60 })
    view.call('resume', played({ size: 6 }), { elapsed })
    expect(view.state).toMatchObject({ ranked, best: ranked ? view.game.score : 0 })
    await pass(left * 1000 - 500 * Math.sign(left))
    expect(view.game.over).toBe(!left)
    await pass(500)
    expect(view.game.over).toBe(true)
  })

  test.each([-1, NaN, '20'])('refuses an elapsed of %s by name', (elapsed) => {
    const view = mount()
    expect(() => view.state.resume(played({}), { elapsed })).toThrow(/^elapsed must be a number/)
    expect(view.game.moveCount).toBe(0)
  })

  test.each([
    ['another size', {}, { size: 5 }],
    ['another seed', { seed: 1 }, { seed: 2 }],
    ['power-ups', {}, { powerUps: { swap: 9 } }],
    ['a start grid', {}, { startGrid: PAIR }],
    ['a start score', { startScore: 8 }, { startScore: 8 }],
    ['a time limit', { timeLimit: 60 }, {}],
  ])('does not rank one with %s', (_, props, options) => {
    const view = mount(props)
    view.call('resume', played(options))
    expect(view.state).toMatchObject({ ranked: false, best: 0, game: { moveCount: 30 } })
  })
})

test('the best prop is shown when it is higher, and never saved', () => {
  const view = mount({ storageKey: 'k', startGrid: PAIR, best: 500 })
  view.call('move', 'left')
  expect(view.state.best).toBe(500)
  view.update({ storageKey: 'k', startGrid: PAIR, best: 4 })
  expect(view.state.best).toBe(8)
  view.unmount()
  expect(entry(':best').best).toBe(8)
})

test('a restart on a longer loaded game keeps the seeded slot’s own game', () => {
  const props = { storageKey: 'k', seed: 1, size: 6 }
  const first = mount(props)
  first.play(40)
  const own = first.game
  first.call('load', playOn(createGame({ seed: 1, size: 8 }), 60))
  first.call('restart')
  first.play(1)
  first.unmount()
  const view = mount(props)
  view.call('restore')
  expect(view.game).toEqual(own)
})
