import { Board2048 } from '@2048/react'
import { createGame, move, toGrid } from '@2048/react/core'
import { act } from '@testing-library/react'
import { useState } from 'react'
import { expect, test, vi } from 'vitest'
import { mount, NEAR_WIN, PAIR, tableGrid } from '../../test/mount'

const start = createGame({ seed: 1, startGrid: PAIR })

/** A host whose store copies every game, as one that serializes would. */
function Host({ first = start, ...props }) {
  const [game, setGame] = useState(first)
  return (
    <Board2048 {...props} game={game} onGameChange={(next) => setGame(structuredClone(next))} />
  )
}

test('actions before the next commit chain on each other', () => {
  const view = mount({}, { Host })
  const moves = ['left', 'down', 'right', 'up']
  act(() => moves.forEach((direction) => view.state.move(direction)))
  expect(view.game).toEqual(moves.reduce(move, start))
})

test('a host that refuses a change wins, without rendering', () => {
  const onGameChange = vi.fn()
  const view = mount({ game: start, onGameChange })
  view.call('move', 'left')
  view.call('move', 'right')
  expect(view.state).toMatchObject({ game: start, best: 0, canUndo: false })
  expect(onGameChange).toHaveBeenLastCalledWith(move(start, 'right'), { type: 'move' })
})

test('a host that answers late still gets the pause', () => {
  const game = createGame({ startGrid: NEAR_WIN })
  const onGameChange = vi.fn()
  const view = mount({ game, onGameChange })
  view.call('move', 'left')
  expect(view.state.paused).toBe(false)
  view.update({ game: structuredClone(onGameChange.mock.calls[0][0]) })
  expect(view.state.paused).toBe(true)
})

test('the pause, redo and a taken-back restart survive copying', () => {
  const view = mount({ first: createGame({ startGrid: NEAR_WIN, seed: 1 }) }, { Host })
  view.call('move', 'left')
  view.call('keepPlaying')
  view.call('move', 'down')
  const played = view.game
  expect(played.moveCount).toBe(2)
  view.call('undo')
  view.call('restart')
  expect(view.game.tiles).toHaveLength(2)
  view.call('undo')
  view.call('redo')
  expect(view.state).toMatchObject({ game: played, paused: false })
})

test("the host's own change is shown, and ends redo", () => {
  const onGameChange = vi.fn()
  const view = mount({ game: move(start, 'left'), onGameChange })
  view.call('undo')
  view.update({ game: start, onGameChange })
  expect(view.state.canRedo).toBe(true)
  const other = createGame({ size: 3, seed: 2 })
  view.update({ game: other, onGameChange })
  expect([tableGrid(), view.state.canRedo]).toEqual([toGrid(other), false])
  expect(onGameChange).toHaveBeenCalledTimes(1)
})

test('a loaded game of another size does not set the best', () => {
  const view = mount({}, { Host })
  view.call('load', createGame({ startGrid: [[64, 64, 0]] }))
  view.call('move', 'left')
  expect(view.state).toMatchObject({ best: 0, game: { score: 128 } })
})

test('an unranked game stays so when the host puts it away and brings it back', () => {
  const loaded = move(createGame({ startGrid: NEAR_WIN }), 'left')
  const view = mount({ game: start })
  view.call('load', loaded)
  for (const game of [loaded, start, loaded]) view.update({ game })
  expect(view.state).toMatchObject({ game: loaded, best: 0 })
})

test('null shows an empty board on which nothing acts', async () => {
  const onGameChange = vi.fn()
  const view = mount({ game: null, onGameChange })
  await view.press('{ArrowLeft}r')
  view.call('load', start)
  expect(view.state).toMatchObject({ ready: false, game: { tiles: [], rows: 4 } })
  expect(onGameChange).not.toHaveBeenCalled()
  view.update({ game: start })
  expect([view.state.ready, tableGrid()]).toEqual([true, PAIR])
  view.update({ game: null })
  expect(view.game.tiles).toEqual([])
})

test('option props and defaultGame are ignored, with a warning', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  mount({ game: start, size: 99, defaultGame: createGame() })
  expect(tableGrid()).toEqual(PAIR)
  expect(warn.mock.calls).toEqual([[expect.stringContaining('ignored: size, defaultGame')]])
})

test('storageKey keeps only the best score, and remembers a game that may not set it', () => {
  const first = mount({ storageKey: 'k' }, { Host })
  first.call('move', 'left')
  first.call('load', createGame({ seed: 'other', startGrid: NEAR_WIN }))
  first.call('move', 'left')
  const { game } = first
  first.unmount()
  expect(Object.keys(localStorage).filter((key) => key.endsWith(':game'))).toEqual([])
  expect(mount({ storageKey: 'k' }, { Host }).state).toMatchObject({ game: start, best: 8 })
  expect(mount({ storageKey: 'k', first: game }, { Host }).state.best).toBe(8)
})

test('a last move counts for the best when a callback restarts at once', () => {
  const view = mount({ onEvent: ({ type }) => type === 'move' && view.state.restart() }, { Host })
  view.call('move', 'left')
  expect(view.state).toMatchObject({ best: 8, game: { moveCount: 0 } })
})

test('a game under way does not carry its score to another time limit', () => {
  const view = mount({ storageKey: 'k', timeLimit: 600 }, { Host })
  view.call('move', 'left')
  view.update({ storageKey: 'k', timeLimit: 10 })
  expect(view.state).toMatchObject({ best: 0, ranked: false, game: { score: 8 } })
  view.call('restart')
  expect(view.state.ranked).toBe(true)
})
