import { Clock, MovesLeft, useClock } from '@2048/react'
import { createGame, endReason, serialize } from '@2048/react/core'
import { beforeEach, describe, expect, test, vi } from 'vitest'
import { playOn } from '../../../core/test/boards'
import { mount, NEAR_WIN, part, spoken } from '../../test/mount'
import { entry, pass, setHidden } from '../../test/storage'

const timed = (props) => mount({ size: 6, children: <Clock />, ...props })
const shown = () => part('clock').textContent
const isUrgent = (name) => !!part(name).closest('[data-urgent]')

beforeEach(() => void vi.useFakeTimers())

describe('the clock', () => {
  test('starts with the first move, and undo does not turn it back', async () => {
    const view = timed()
    await pass(5000)
    expect(shown()).toBe('0:00')
    view.play(1)
    await pass(61_500)
    view.call('undo')
    expect(shown()).toBe('1:01')
  })

  test('is saved though nothing shows it yet', async () => {
    const first = mount({ size: 6, storageKey: 'k' })
    first.play(2)
    await pass(30_000)
    first.unmount()
    timed({ storageKey: 'k' })
    expect(shown()).toBe('0:30')
  })

  test('rests in the win pause, while the page is hidden, and once the game is over', async () => {
    const view = timed({ size: undefined, startGrid: NEAR_WIN })
    view.call('move', 'left')
    await pass(9000)
    view.call('keepPlaying')
    await pass(2000)
    setHidden(true)
    await pass(9000)
    setHidden(false)
    await pass(1000)
    view.call('end')
    await pass(9000)
    expect([shown(), vi.getTimerCount()]).toEqual(['0:03', 0])
  })

  test('is zeroed by restart and load, and comes back with restore', async () => {
    const view = timed()
    view.play(2)
    await pass(7000)
    view.call('restart')
    expect(shown()).toBe('0:00')
    view.play(1)
    await pass(2000)
    view.call('restore')
    expect(shown()).toBe('0:07')
    view.call('load', playOn(createGame(), 5))
    await pass(2000)
    expect(shown()).toBe('0:00')
  })

  test('accrues without a timer until something shows it', async () => {
    const view = mount({ size: 6 })
    view.play(1)
    await pass(12_000)
    expect(vi.getTimerCount()).toBe(0)
    view.update({ size: 6, children: <Clock /> })
    expect(shown()).toBe('0:12')
  })

  test('renders only the callers of useClock each second', async () => {
    const [ticks, renderTile] = [[], vi.fn(({ value }) => value)]
    function Reader() {
      ticks.push(useClock())
      return null
    }
    const view = mount({ timeLimit: 60, renderTile, children: <Reader /> })
    view.play(1)
    await pass(500)
    const { state } = view
    ticks.length = 0
    renderTile.mockClear()
    for (let second = 0; second < 2; second++) await pass(1000)
    expect(ticks).toEqual([
      { elapsed: 1, left: 59 },
      { elapsed: 2, left: 58 },
    ])
    expect([view.state === state, renderTile.mock.calls]).toEqual([true, []])
  })

  test('is saved, with the time since the last move, and rests while the page is closed', async () => {
    const props = { storageKey: 'k', timeLimit: 60 }
    const view = timed(props)
    view.play(1)
    await pass(20_000)
    view.unmount()
    await pass(500_000)
    timed(props)
    await pass(1000)
    expect(shown()).toBe('0:39')
  })

  test('alone never replaces a game that another tab wrote unheard', async () => {
    const view = timed({ storageKey: 'k', timeLimit: 60 })
    view.play(1)
    await pass(5000)
    const key = Object.keys(localStorage).find((one) => one.endsWith(':game'))
    const code = serialize(playOn(view.game, 5))
    localStorage.setItem(key, JSON.stringify({ ...entry(':game'), code }))
    view.unmount()
    expect(entry(':game').code).toBe(code)
  })
})

describe('timeLimit', () => {
  test('warns once, ends the game once, and says why', async () => {
    const [onGameChange, onGameOver] = [vi.fn(), vi.fn()]
    const view = timed({ timeLimit: 15, onGameChange, onGameOver })
    view.play(2)
    view.call('undo')
    await pass(4900)
    expect(isUrgent('clock')).toBe(false)
    await pass(3000)
    expect([shown(), isUrgent('clock'), spoken()]).toEqual(['0:08', true, '10 seconds left.'])
    onGameChange.mockClear()
    await pass(60_000)
    expect([shown(), endReason(view.game)]).toEqual(['0:00', 'ended'])
    expect(onGameChange.mock.calls).toEqual([[view.game, { type: 'move' }]])
    expect(onGameOver).toHaveBeenCalledOnce()
    expect(view.state).toMatchObject({ canUndo: false, canRedo: false })
    expect([part('reason').textContent, spoken()]).toEqual(['Time is up.', 'Time is up. Game over'])
  })

  test('is still the reason after a reload', async () => {
    const props = { storageKey: 'k', timeLimit: 2.5 }
    const view = timed(props)
    view.play(1)
    await pass(3000)
    view.unmount()
    timed(props)
    expect(part('reason')).toHaveTextContent('Time is up.')
  })

  test('drops a move that beats a late timer', () => {
    const view = timed({ timeLimit: 5 })
    view.play(1)
    const now = performance.now()
    vi.spyOn(performance, 'now').mockReturnValue(now + 5001)
    view.play(1)
    expect(view.game).toMatchObject({ moveCount: 1, over: true })
  })

  test('has a slot and a best of its own, and a change deals anew', () => {
    const view = timed({ storageKey: 'k', timeLimit: 60 })
    view.play(20)
    view.update({ storageKey: 'k', size: 6, timeLimit: 30, children: <Clock /> })
    expect([shown(), view.state.best, view.game.moveCount]).toEqual(['0:30', 0, 0])
    expect(Object.keys(localStorage)).toContain(
      'g2048:["k",6,2048,0.1,2,0,{"timeLimit":60},null,null]:game',
    )
  })

  test('is no limit when it is null, as a null best is no best', () => {
    const view = timed({ timeLimit: null, best: null })
    expect([shown(), view.state.best]).toEqual(['0:00', 0])
  })

  test.each([0, -1, NaN, Infinity, '60'])('refuses %s by name', (timeLimit) => {
    vi.spyOn(console, 'error').mockImplementation(() => {})
    expect(() => mount({ timeLimit })).toThrow(/^timeLimit must be a number of seconds above 0/)
  })
})

describe('a controlled game’s clock', () => {
  function host(accepts) {
    const heard = vi.fn((game) => accepts(game) && view.update(props(game)))
    const props = (game) => ({ game, timeLimit: 5, onGameChange: heard, children: <Clock /> })
    const view = mount(props(createGame({ size: 6 })))
    return { view, heard, show: (game) => view.update(props(game)) }
  }

  test('proposes the ending once, and drops later turns though the host refuses it', async () => {
    const { view, heard } = host((game) => !game.over)
    view.play(2)
    heard.mockClear()
    await pass(20_000)
    view.play(1)
    view.call('undo')
    expect(heard.mock.calls).toMatchObject([[{ over: true }, { type: 'move' }]])
    expect(view.game).toMatchObject({ moveCount: 2, over: false })
    view.call('restart')
    expect(shown()).toBe('0:05')
  })

  test('runs on through a copy, and is zeroed by a game that does not continue the last', async () => {
    const { view, show } = host(() => true)
    view.play(1)
    await pass(2000)
    show(JSON.parse(JSON.stringify(playOn(view.game, 3))))
    expect(shown()).toBe('0:03')
    show(playOn(createGame({ size: 6 }), 9))
    expect(shown()).toBe('0:05')
  })
})

test('moveLimit counts down, marks and speaks the last five, and says why it ended', async () => {
  const view = mount({ size: 6, moveLimit: 7, children: <MovesLeft /> })
  view.play(1)
  expect([part('moves-left').textContent, isUrgent('moves-left')]).toEqual(['6', false])
  expect(spoken()).not.toMatch(/moves left/)
  await pass(1000)
  view.play(1)
  expect([isUrgent('moves-left'), spoken()]).toEqual([true, expect.stringMatching(/5 moves left/)])
  view.play(5)
  await pass(1000)
  expect(part('overlay')).toHaveAttribute('data-reason', 'move-limit')
  expect(spoken()).toMatch(/Out of moves\. Game over$/)
  view.call('restart')
  expect(part('moves-left')).toHaveTextContent('7')
})
