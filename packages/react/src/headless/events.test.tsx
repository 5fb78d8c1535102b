import { createGame, move } from '@2048/react/core'
import { act } from '@testing-library/react'
import { createRef, StrictMode } from 'react'
import { describe, expect, test } from 'vitest'
import { board, playOn } from '../../../core/test/boards'
import { mount, NEAR_BOTH, NEAR_LOSS, NEAR_WIN, PAIR, part } from '../../test/mount'

/** Mounts a game whose callbacks all write to one log. `heard()` empties it. */
function logged(props) {
  const [log, events] = [[], []]
  const all = {
    onGameChange: (_, { type }) => log.push(`change:${type}`),
    onWin: () => log.push('onWin'),
    onGameOver: () => log.push('onGameOver'),
    ...props,
    onEvent(event) {
      log.push(event.type)
      events.push(event)
      props.onEvent?.(event)
    },
  }
  const view = mount(all, { wrapper: StrictMode })
  return { view, events, heard: () => log.splice(0).join(' ') }
}

const everything = {
  startGrid: NEAR_BOTH,
  powerUps: { swap: { start: 0, earnedBy: 2048, max: 1 } },
}

test.each([
  ['its own', everything],
  ['a controlled', { game: createGame(everything) }],
])('in %s game, the callbacks come first and the events in their order', (_, props) => {
  const { view, heard } = logged({ ...props, best: 100 })
  expect(heard()).toBe('')
  view.call('move', 'left')
  expect(heard()).toBe('change:move onWin onGameOver move earned top-tile best win over')
})

test('a move says what merged and what is new, and a blocked one its direction', () => {
  const { view, events } = logged({ startGrid: PAIR, seed: 1 })
  const before = view.game
  view.call('move', 'up')
  view.call('move', 'left')
  const game = move(before, 'left')
  const spawned = game.tiles.find(({ id }) => id === game.lastMove.spawnedId)
  expect(events).toMatchObject([
    { type: 'blocked', direction: 'up', game: before },
    { type: 'move', direction: 'left', gained: 8, merged: [{ value: 8 }], spawned, game },
    { type: 'top-tile', value: 8 },
  ])
})

test('undo, redo, restart and load cause their own event alone', () => {
  const { view, heard } = logged({ startGrid: NEAR_WIN })
  view.call('move', 'left')
  const won = view.game
  heard()
  for (const action of ['undo', 'redo', 'restart']) {
    view.call(action)
    expect(heard()).toBe(`change:${action} ${action}`)
  }
  for (const action of ['restore', 'load', 'resume']) {
    view.call(action, won)
    expect(heard()).toBe('change:load load')
  }
})

test('a charge that the maximum holds back is not earned', () => {
  const powerUps = { remove: { start: 1, earnedBy: 8, max: 2 } }
  const { view, heard } = logged({ startGrid: board('4 4 0 / 4 4 0 / 8 0 0'), powerUps })
  view.call('move', 'left')
  expect(heard()).toBe('change:move move earned')
})

describe('best', () => {
  const cheers = (events) => events.filter(({ type }) => type === 'best').length

  test('comes once a game, and never in the first, whose best is its own', () => {
    const { view, events } = logged({ size: 6, seed: 1 })
    view.play(15)
    view.call('undo')
    view.play(5)
    expect(cheers(events)).toBe(0)
    view.call('restart')
    view.play(60)
    for (let back = 0; back < 55; back++) view.call('undo')
    view.play(80)
    expect(cheers(events)).toBe(1)
  })

  test('does not come again after a reload, or in a loaded game', () => {
    const props = { size: 6, storageKey: 'k', best: 8 }
    const first = logged(props)
    first.view.play(30)
    first.view.unmount()
    const { view, events } = logged(props)
    view.play(30)
    view.call('load', playOn(createGame({ size: 6 }), 2))
    view.play(150)
    expect([cheers(first.events), cheers(events)]).toEqual([1, 0])
  })
})

describe('endings', () => {
  test('end is a step forward that clears the pause, undo and redo, and happens once', () => {
    const { view, events, heard } = logged({ startGrid: NEAR_WIN })
    view.call('move', 'left')
    heard()
    view.call('end')
    view.call('end')
    expect([heard(), events.at(-1).reason]).toEqual(['change:move onGameOver over', 'ended'])
    expect(view.state).toMatchObject({ paused: false, canUndo: false, canRedo: false })
  })

  test('a game can be over again after a rescue', () => {
    const { view, heard } = logged({ startGrid: NEAR_LOSS, powerUps: { remove: 1 }, moveLimit: 3 })
    view.call('move', 'left')
    expect(heard()).toBe('change:move onGameOver move over')
    view.call('apply', { type: 'remove', cell: { row: 0, column: 0 } })
    expect(heard()).toBe('change:move power-up')
    view.call('move', 'left')
    expect(heard()).toBe('change:move onGameOver move over')
  })
})

test('the callbacks of an action called from a callback queue behind the rest', () => {
  const apiRef = createRef()
  const onWin = () => apiRef.current.undo()
  const { view, heard } = logged({ startGrid: NEAR_WIN, apiRef, onWin })
  view.call('move', 'left')
  expect(heard()).toBe('change:move move top-tile win change:undo undo')
})

test('apiRef is current between renders, focuses the board, and is cleared on unmount', () => {
  const apiRef = createRef()
  const view = mount({ startGrid: PAIR, apiRef })
  const api = apiRef.current
  act(() => {
    api.move('left')
    expect(api).toMatchObject({ game: { score: 8 }, best: 8, canUndo: true })
  })
  expect({ ...api }).toEqual(view.state)
  api.focus()
  expect(part('board')).toHaveFocus()
  view.unmount()
  expect(apiRef.current).toBeNull()
})
