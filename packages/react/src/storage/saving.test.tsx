import { Clock } from '@2048/react'
import { createGame, legalMoves, move, serialize } from '@2048/react/core'
import { act } from '@testing-library/react'
import { StrictMode } from 'react'
import { describe, expect, test, vi } from 'vitest'
import { playOn } from '../../../core/test/boards'
import { mount, NEAR_WIN, PAIR, part } from '../../test/mount'
import storedWithLimits from '../../test/saves-v1-limits.json'
import storedWithRules from '../../test/saves-v1-rules.json'
import stored from '../../test/saves-v1.json'

/** Mounts, plays and unmounts, as one visit to a page does. Returns the last state. */
function visit(props, ...calls) {
  const view = mount({ storageKey: 'k', ...props })
  for (const call of calls) view.call(...call)
  view.unmount()
  return view.state
}

const LEFT = ['move', 'left']
const keyEnding = (end) => Object.keys(localStorage).find((key) => key.endsWith(end))

describe('a reload', () => {
  test('keeps the history, the pause and the best, and fires no callback', () => {
    const { game } = visit({ startGrid: NEAR_WIN }, ['move', 'down'], LEFT)
    const callback = vi.fn()
    const props = { startGrid: NEAR_WIN, onWin: callback, onGameChange: callback }
    expect(visit(props)).toMatchObject({ game, paused: true, best: game.score })
    expect(callback).not.toHaveBeenCalled()
    visit(props, ['keepPlaying'])
    expect(visit(props).paused).toBe(false)
    expect(visit(props, ['undo'], ['undo']).game).toEqual(createGame(game.options))
  })

  test('finds nothing of a deal that nobody moved', () => {
    visit({}, ['restart'])
    expect(localStorage).toHaveLength(0)
  })

  test('keeps the game that New game replaced', () => {
    const { game } = visit({ startGrid: PAIR }, LEFT)
    visit({ startGrid: PAIR }, ['restart'])
    expect(visit({ startGrid: PAIR }, ['undo']).game).toEqual(game)
  })

  test('does not let a loaded game set the best', () => {
    visit({}, ['load', createGame({ startGrid: NEAR_WIN })])
    expect(visit({}, LEFT)).toMatchObject({ best: 0, game: { score: 2048 } })
  })

  test('prefers the save to defaultGame', () => {
    const { game } = visit({}, ['load', createGame()])
    const defaultGame = move(createGame({ startGrid: NEAR_WIN }), 'left')
    expect(visit({ defaultGame })).toMatchObject({ game, best: 0 })
  })

  // Released saves open for ever: never regenerate the fixture.
  test('opens a version-1 save', () => {
    for (const [key, text] of Object.entries(stored)) localStorage.setItem(key, text)
    const props = { storageKey: 'arcade', size: { rows: 3, columns: 5 }, seed: 'v1' }
    const game = playOn(createGame({ size: props.size, seed: 'v1' }), 30)
    expect(visit(props, ['undo'])).toMatchObject({ game, best: 1000 })
  })

  test('opens a version-1 save with limits, a clock and a game to restore', () => {
    vi.useFakeTimers()
    for (const [key, text] of Object.entries(storedWithLimits)) localStorage.setItem(key, text)
    const view = mount({
      storageKey: 'sprint',
      size: 5,
      seed: 'limits',
      moveLimit: 200,
      timeLimit: 180,
      powerUps: { swap: 2, remove: { start: 1, earnedBy: 16, max: 2 } },
      children: <Clock />,
    })
    expect([view.game.moveCount, view.state.best, part('clock').textContent]).toEqual([
      3,
      124,
      '2:55',
    ])
    view.call('restore')
    expect(view.state).toMatchObject({ ranked: true, game: { moveCount: 31, score: 124 } })
    expect(part('clock')).toHaveTextContent('2:18')
  })
})

test('a version-1 save opens with walls, Fibonacci tiles, and its displaced game as another copy', () => {
  for (const [key, text] of Object.entries(storedWithRules)) localStorage.setItem(key, text)
  const rules = { size: 5, merge: 'fibonacci', walls: [{ row: 2, column: 2 }] }
  const view = mount({ storageKey: 'shapes', ...rules })
  expect(view.game).toEqual(playOn(createGame({ ...rules, seed: 'here' }), 12))
  expect(view.state.canRestore).toBe(false)
  act(() => part('switch-copy').click())
  expect(view.game).toEqual(playOn(createGame({ ...rules, seed: 'there' }), 7))
})

describe('slots', () => {
  test('without a storageKey, storage is not touched', () => {
    const spies = ['getItem', 'setItem'].map((name) => vi.spyOn(Storage.prototype, name))
    visit({ storageKey: undefined, startGrid: PAIR }, LEFT)
    for (const spy of spies) expect(spy).not.toHaveBeenCalled()
  })

  test('switching options and back loses nothing', () => {
    const view = mount({ storageKey: 'k', startGrid: PAIR }, { wrapper: StrictMode })
    view.call(...LEFT)
    const { game } = view
    view.update({ storageKey: 'k', size: 5 })
    expect(view.state).toMatchObject({ best: 0, game: { rows: 5, moveCount: 0 } })
    view.update({ storageKey: 'k', startGrid: PAIR })
    expect(view.state).toMatchObject({ best: 8, game })
  })

  test('turning saving on keeps the game, and another key has another', () => {
    const view = mount({ startGrid: PAIR })
    view.call(...LEFT)
    view.update({ startGrid: PAIR, storageKey: 'a' })
    expect(view.state).toMatchObject({ best: 8, game: { moveCount: 1 } })
    view.update({ startGrid: PAIR, storageKey: 'b' })
    expect(view.state).toMatchObject({ best: 0, game: { moveCount: 0 } })
  })

  test('a game does not pass from one key to another by way of none', () => {
    const view = mount({ startGrid: PAIR, storageKey: 'a' })
    view.call(...LEFT)
    view.update({ startGrid: PAIR })
    view.update({ startGrid: PAIR, storageKey: 'b' })
    expect(view.state).toMatchObject({ best: 0, game: { moveCount: 0 } })
  })

  test('a new key with no save opens defaultGame', () => {
    const view = mount({ storageKey: 'a', defaultGame: createGame({ size: 3 }) })
    const defaultGame = createGame({ size: 5 })
    view.update({ storageKey: 'b', defaultGame })
    expect(view.game).toBe(defaultGame)
  })

  test("a host's seed is never answered with another game", () => {
    visit({ seed: 1 }, LEFT, ['move', 'right'])
    expect(visit({ seed: 2 }).game).toEqual(createGame({ seed: 2 }))
    visit({ seed: 2 }, ['load', createGame({ seed: 3 })])
    expect(visit({ seed: 2 }).game.options.seed).toBe('2')
  })

  test('a key keeps its 400 latest seeded slots, and every other slot', () => {
    vi.useFakeTimers()
    localStorage.setItem('host', 'data')
    const neighbour = visit({ storageKey: 'k2', seed: 0 }, LEFT, ['move', 'right']).game
    const ordinary = visit({}, LEFT, ['move', 'right']).game
    const store = (slot, playedAt) =>
      localStorage.setItem(`${slot}:best`, JSON.stringify({ version: 1, best: 4, playedAt }))
    for (let kind = 1; kind <= 500; kind++) store(`g2048:["k",4,2048,0.1,2,${kind},null,null]`, 0)
    for (let day = 398; day >= 0; day--) store(`g2048:["k",4,2048,0.1,2,0,"${day}",null]`, day)
    const view = mount({})
    for (const seed of [399, 400, 401]) {
      view.update({ storageKey: 'k', seed })
      view.call('move', legalMoves(view.game)[0])
      act(() => vi.advanceTimersByTime(86_400_000))
    }
    const days = Object.keys(localStorage).flatMap(
      (key) => key.match(/"k",.*"(\d+)".*:best/)?.[1] ?? [],
    )
    expect(days.map(Number).sort((a, b) => a - b)).toEqual(
      Array.from({ length: 400 }, (_, n) => 2 + n),
    )
    expect(localStorage).toHaveLength(400 + 3 + 500 + 2 + 2 + 1)
    expect(visit({}).game).toEqual(ordinary)
    expect(visit({ storageKey: 'k2', seed: 0 }).game).toEqual(neighbour)
  })
})

describe('writing', () => {
  test('is deferred, once for a burst, and then stops', () => {
    vi.useFakeTimers()
    const setItem = vi.spyOn(Storage.prototype, 'setItem')
    const view = mount({ storageKey: 'k', startGrid: PAIR })
    for (const direction of ['left', 'down', 'right', 'up']) view.call('move', direction)
    expect(setItem).not.toHaveBeenCalled()
    act(() => vi.runAllTimers())
    expect(setItem).toHaveBeenCalledTimes(2)
    expect(JSON.parse(localStorage[keyEnding(':game')]).code).toBe(serialize(view.game))
  })

  test('a second board in the page follows, and does not write back', () => {
    vi.useFakeTimers()
    const [first, second] = [1, 2].map(() => mount({ storageKey: 'k', startGrid: PAIR }))
    act(() => vi.runAllTimers())
    second.call(...LEFT)
    act(() => vi.runAllTimers())
    expect(first.state).toMatchObject({ game: second.game, best: 8 })
    expect(second.game.moveCount).toBe(1)
  })

  test('a failure is reported once, and again only after a recovery', () => {
    vi.useFakeTimers()
    const onError = vi.fn()
    const view = mount({ storageKey: 'k', size: 8, startTiles: 9, seed: 1, onError })
    const playWith = (works) => {
      const setItem = vi.spyOn(Storage.prototype, 'setItem')
      if (!works) {
        setItem.mockImplementation(() => {
          throw new DOMException('Full.', 'QuotaExceededError')
        })
      }
      for (const direction of ['left', 'right']) {
        view.call('move', direction)
        act(() => vi.runAllTimers())
      }
      setItem.mockRestore()
      return onError.mock.calls.length
    }
    expect([false, true, false].map(playWith)).toEqual([1, 1, 2])
    expect(onError.mock.calls[0][0]).toMatchObject({ code: 'storage-failed', cause: { code: 22 } })
  })
})

test('an unreadable save is reported once under StrictMode, and the best survives it', () => {
  visit({ startGrid: PAIR }, LEFT)
  localStorage.setItem(keyEnding(':game'), '{"version":2}')
  const onError = vi.fn()
  const view = mount({ storageKey: 'k', startGrid: PAIR, onError }, { wrapper: StrictMode })
  expect(view.state).toMatchObject({ best: 8, game: { moveCount: 0 } })
  expect(onError.mock.calls).toMatchObject([
    [{ code: 'unreadable-save', message: expect.stringContaining('newer version') }],
  ])
})
