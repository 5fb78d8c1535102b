import { Board2048, Game2048, useGame2048 } from '@2048/react'
import { createGame, move, toGrid } from '@2048/react/core'
import { act, render, renderHook } from '@testing-library/react'
import { StrictMode } from 'react'
import { describe, expect, test, vi } from 'vitest'
import { button, mount, NEAR_BOTH, NEAR_WIN, PAIR, tableGrid } from '../../test/mount'

function listeners() {
  const log = []
  const onGameChange = (_, { type }) => log.push(type)
  return [log, { onGameChange, onWin: () => log.push('win'), onGameOver: () => log.push('over') }]
}

describe('callbacks', () => {
  test.each([undefined, StrictMode])('come in order, and only from a move (%s)', (wrapper) => {
    const [log, callbacks] = listeners()
    const view = mount({ startGrid: NEAR_BOTH, ...callbacks }, { wrapper })
    view.call('move', 'up')
    expect(log).toEqual([])
    view.call('move', 'left')
    const ended = view.game
    for (const action of ['undo', 'redo', 'restart', 'undo']) view.call(action)
    view.call('load', ended)
    expect(log).toEqual(['move', 'win', 'over', 'undo', 'redo', 'restart', 'undo', 'load'])
  })

  test('a game that is already won neither pauses nor wins again', () => {
    const [log, callbacks] = listeners()
    const won = move(createGame({ startGrid: NEAR_WIN, seed: 1 }), 'left')
    const view = mount({ defaultGame: won, ...callbacks })
    view.call('move', 'down')
    expect([view.state.paused, log]).toEqual([false, ['move']])
  })
})

describe('option props', () => {
  test('are compared by value', () => {
    const view = mount({ size: { rows: 5, columns: 5 }, seed: 7, startTiles: 1 })
    view.call('move', 'left')
    view.call('move', 'right')
    const { game } = view
    view.update({ size: 5, seed: '7', startTiles: 1, target: 2048 })
    expect(view.game).toBe(game)
  })

  test('a real change deals a new game and tells the host', () => {
    const [log, callbacks] = listeners()
    const view = mount({ startGrid: PAIR, ...callbacks })
    view.call('move', 'left')
    view.update({ size: 3, seed: 2, ...callbacks })
    expect(view.state).toMatchObject({ best: 0, game: createGame({ size: 3, seed: 2 }) })
    expect(log).toEqual(['move', 'restart'])
  })

  test('a bad one throws an error that names it', () => {
    expect(() => render(<Board2048 size={17} />)).toThrow(/size must be/)
  })
})

describe('restart', () => {
  test('deals the given seed again, or a fresh one with the same rules', () => {
    const seeded = mount({ seed: 5, startGrid: PAIR })
    seeded.call('move', 'left')
    seeded.call('restart')
    expect(seeded.game).toEqual(createGame({ seed: 5, startGrid: PAIR }))

    const free = mount({ defaultGame: createGame({ seed: 5, startGrid: [[2, 0, 0]], target: 64 }) })
    free.call('restart')
    expect(free.game).toMatchObject({ rows: 1, columns: 3, options: { target: 64, startTiles: 2 } })
    expect(free.game.options.seed).not.toBe('5')
  })

  test.each([true, false])(
    'is taken back by one undo, after a double click too (%s)',
    async (allowUndo) => {
      const view = mount({ startGrid: NEAR_WIN, allowUndo })
      view.call('move', 'left')
      const { game } = view
      await view.user.dblClick(button('New game'))
      expect(tableGrid()).toEqual(NEAR_WIN)
      await view.user.click(button('Undo'))
      expect(view.state).toMatchObject({ game, paused: true, canUndo: allowUndo })
    },
  )

  test("after a load, deals by the host's rules and not the loaded game's", () => {
    const view = mount({ size: 3 })
    view.call('load', createGame({ size: 8, fourChance: 1 }))
    view.call('restart')
    expect(view.game.options).toMatchObject({ size: 3, fourChance: 0.1 })
  })

  test('is final once the new game has a move', () => {
    const view = mount({ startGrid: PAIR, allowUndo: false })
    view.call('restart')
    view.call('move', 'left')
    view.call('undo')
    expect(view.game.moveCount).toBe(1)
  })
})

describe('the best score', () => {
  test('is not set by a loaded game, even after undo, but by the next dealt one', () => {
    const view = mount({ startGrid: PAIR })
    view.call('load', move(createGame({ startGrid: NEAR_WIN }), 'left'))
    view.call('undo')
    view.call('move', 'right')
    expect(view.state.best).toBe(0)
    view.call('restart')
    view.call('move', 'left')
    expect(view.state.best).toBe(8)
  })

  test('is not set by a game with a startScore', () => {
    const view = mount({ startGrid: PAIR, startScore: 100 })
    view.call('move', 'left')
    expect(view.state).toMatchObject({ best: 0, game: { score: 108 } })
  })
})

describe('useGame2048', () => {
  const wrapper = ({ children }) => (
    <Game2048 startGrid={PAIR} seed={1}>
      {children}
    </Game2048>
  )

  test('says how to mend a missing provider', () => {
    expect(() => renderHook(useGame2048)).toThrow(/useGame2048 must be used inside <Game2048>/)
  })

  test('a selector renders again only when its piece changes', () => {
    const useScore = vi.fn(() => [useGame2048((s) => s.game.score), useGame2048((s) => s.move)])
    const { result } = renderHook(useScore, { wrapper })
    useScore.mockClear()
    act(() => result.current[1]('down'))
    expect(useScore).not.toHaveBeenCalled()
    act(() => result.current[1]('left'))
    expect(result.current[0]).toBe(8)
  })

  test('a selector may build a new array', () => {
    const { result } = renderHook(() => useGame2048((state) => toGrid(state.game)), { wrapper })
    expect(result.current).toEqual(PAIR)
  })

  test('bad arguments are named, and the game is kept', () => {
    const view = mount({ startGrid: PAIR })
    expect(() => view.state.move('north')).toThrow(/direction must be/)
    expect(() => view.state.load('1abc')).toThrow(/deserialize/)
    expect(tableGrid()).toEqual(PAIR)
  })
})

test.each(['game', 'defaultGame'])('a code in place of %s is named as the mistake', (name) => {
  expect(() => render(<Board2048 {...{ [name]: '1abc' }} />)).toThrow(`${name} takes a Game`)
})
