import { KeepPlayingButton } from '@2048/react'
import { createGame, move } from '@2048/react/core'
import { useAutoplay } from '@2048/react/solver'
import { act } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { button, mount, NEAR_WIN, part, spoken } from '../../test/mount'
import { stubWorkers } from '../../test/workers'

const FINAL = { startGrid: NEAR_WIN, allowKeepPlaying: false }

test('a final win offers a restart, and no way to play on', async () => {
  const view = mount({ ...FINAL, children: <KeepPlayingButton /> })
  await view.press('{ArrowLeft}{Enter}')
  view.call('keepPlaying')
  view.call('move', 'down')
  expect(view.state).toMatchObject({ paused: true, game: { moveCount: 1 } })
  expect(button('Keep playing')).toHaveAttribute('aria-disabled', 'true')
  expect(part('overlay')).not.toHaveTextContent('Keep playing')
  expect(spoken()).not.toMatch(/Enter/)
  await view.user.click(button('Try again'))
  expect(view.state).toMatchObject({ paused: false, game: { moveCount: 0 } })
})

test('a game that arrives won is final too', () => {
  const game = move(createGame({ startGrid: NEAR_WIN }), 'left')
  expect(mount({ game, allowKeepPlaying: false }).state.paused).toBe(true)
})

test('autoplay marks its events, and stops at a final win', async () => {
  const [workers, onEvent] = [stubWorkers(), vi.fn()]
  function Start() {
    const { start, playing } = useAutoplay({ speed: Infinity })
    return <button onClick={start}>{playing ? 'Playing' : 'Start'}</button>
  }
  const view = mount({ ...FINAL, onEvent, children: <Start /> })
  view.call('move', 'down')
  act(() => button('Start').click())
  await workers[0].answer('left')
  await workers[0].answer('up')
  expect(onEvent.mock.calls.map(([{ type, autoplay }]) => [type, autoplay])).toEqual([
    ['move', undefined],
    ['move', true],
    ['top-tile', true],
    ['win', true],
  ])
  expect([view.game.moveCount, button('Start')]).toEqual([2, expect.anything()])
})
