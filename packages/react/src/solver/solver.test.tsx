import { analyze, reviewGame } from '@2048/core/solver'
import { createGame, toGrid } from '@2048/react/core'
import { AutoplayButton, AutoplaySpeed, HintButton, Review, useReview } from '@2048/react/solver'
import { Game2048 } from '@2048/react'
import { act, fireEvent, renderHook, screen, waitFor } from '@testing-library/react'
import { StrictMode } from 'react'
import { describe, expect, test, vi } from 'vitest'
import { playOn } from '../../../core/test/boards'
import { button, mount, NEAR_LOSS, PAIR, spoken } from '../../test/mount'

// This DOM has no Worker, so these tests run the main-thread path unless they stub one.
const SLOW = { timeout: 30_000 }
const arrow = () => document.querySelector('[data-2048="hint-arrow"]')

/** Workers that answer only when told to. */
function stubWorkers() {
  const workers = []
  vi.stubGlobal(
    'Worker',
    class {
      postMessage = vi.fn()
      terminate = vi.fn()
      constructor() {
        workers.push(this)
      }
      answer = (data) => act(async () => this.onmessage({ data }))
    },
  )
  return workers
}

describe('a hint', () => {
  test('is drawn and spoken, and goes with the next move', async () => {
    const view = mount({ seed: 3, children: <HintButton /> }, { wrapper: StrictMode })
    const { best } = analyze(toGrid(view.game))
    await view.user.click(button('Hint'))
    await waitFor(() => expect(arrow()).toHaveAttribute('data-direction', best), SLOW)
    expect(spoken()).toBe(`Hint: move ${best}.`)
    view.call('move', best)
    expect(arrow()).toBeNull()
  })

  test('for a board that has changed is dropped, and unmounting ends the worker', async () => {
    const workers = stubWorkers()
    const view = mount({ startGrid: PAIR, children: <HintButton /> })
    expect(workers).toEqual([])
    await view.user.click(button('Hint'))
    view.call('move', 'down')
    await workers[0].answer('left')
    expect(arrow()).toBeNull()
    expect(spoken()).not.toMatch(/Hint/)
    view.unmount()
    expect(workers[0].terminate).toHaveBeenCalled()
  })

  test('is asked for once, however often the host renders', async () => {
    const workers = stubWorkers()
    const props = () => ({ startGrid: PAIR, labels: { score: 'Points' }, children: <HintButton /> })
    const view = mount(props())
    await view.user.click(button('Hint'))
    view.update(props())
    expect(workers[0].postMessage).toHaveBeenCalledTimes(1)
  })

  test('comes from the main thread when the worker fails to load', async () => {
    const workers = stubWorkers()
    const view = mount({ startGrid: [[0, 8]], children: <HintButton />, labels: { hint: 'Aide' } })
    await view.user.click(button('Aide'))
    workers[0].onerror(new Event('error'))
    await waitFor(() => expect(arrow()).toHaveAttribute('data-direction', 'left'), SLOW)
  })
})

describe('autoplay', () => {
  const flatOut = <AutoplayButton speed={Infinity} effort="fast" />

  test('goes on through a win in silence, and never sets the best, after a reload too', async () => {
    const onWin = vi.fn()
    const props = { seed: 1, target: 16, storageKey: 'k', onWin, children: flatOut }
    const view = mount(props)
    await view.user.click(button('Autoplay'))
    await waitFor(() => expect(view.game.moveCount).toBeGreaterThan(40), SLOW)
    await view.user.click(button('Stop'))
    expect([onWin.mock.calls.length, view.state.paused, spoken()]).toEqual([1, false, ''])
    view.unmount()

    const again = mount(props)
    for (const direction of ['left', 'down', 'right', 'up']) again.call('move', direction)
    expect(again.game.score).toBeGreaterThan(100)
    expect(again.state.best).toBe(0)
  })

  test.each([['move', 'down'], ['move', 'up'], ['restart']])(
    "stops at the player's %s %s, and drops the answer on its way",
    async (...call) => {
      const workers = stubWorkers()
      const view = mount({ startGrid: PAIR, children: flatOut })
      await view.user.click(button('Autoplay'))
      view.call(...call)
      const { game } = view
      await workers[0].answer('left')
      expect(view.game).toBe(game)
      expect(button('Autoplay')).toBeVisible()
    },
  )

  test('stops when the game turns read-only', async () => {
    stubWorkers()
    const view = mount({ children: flatOut })
    await view.user.click(button('Autoplay'))
    view.update({ children: flatOut, readOnly: true })
    expect(button('Autoplay')).not.toHaveAttribute('data-playing')
  })

  test('stops at the end of the game', async () => {
    const workers = stubWorkers()
    const view = mount({ startGrid: NEAR_LOSS, children: flatOut })
    await view.user.click(button('Autoplay'))
    await workers[0].answer('left')
    expect(button('Autoplay')).toHaveAttribute('aria-disabled', 'true')
    expect(spoken()).toBe('Game over')
  })

  test('keeps to the chosen speed', async () => {
    vi.useFakeTimers()
    const workers = stubWorkers()
    const view = mount({
      startGrid: PAIR,
      children: [<AutoplayButton key={1} />, <AutoplaySpeed key={2} />],
    })
    fireEvent.change(screen.getByRole('combobox'), { target: { value: '1' } })
    fireEvent.click(button('Autoplay'))
    await workers[0].answer('down')
    await workers[0].answer('right')
    act(() => vi.advanceTimersByTime(990))
    expect(view.game.moveCount).toBe(1)
    act(() => vi.advanceTimersByTime(20))
    expect(view.game.moveCount).toBe(2)
  })
})

describe('a review', () => {
  const game = playOn(createGame({ seed: 4 }), 500)

  test("gives the core's findings, and keeps what it has when stopped", async () => {
    const { result } = renderHook(() => useReview({ game, effort: 'fast' }), { wrapper: Game2048 })
    act(() => result.current.start())
    act(() => result.current.stop())
    expect(result.current).toMatchObject({ status: 'stopped', progress: 0 })
    act(() => result.current.start())
    await waitFor(() => expect(result.current.status).toBe('done'), SLOW)
    expect(result.current.progress).toBe(1)
    expect(result.current.reviews).toEqual([...reviewGame(game, { effort: 'fast' })])
  })

  test('shows progress, then turning points, until the game changes', async () => {
    const view = mount({ defaultGame: game, children: <Review effort="fast" /> })
    fireEvent.click(button('Review'))
    expect(screen.getByRole('progressbar')).toBeVisible()
    const [first] = await screen.findAllByRole('listitem', {}, SLOW)
    expect(first).toHaveTextContent(/Move \d+: \w+ was better than \w+/)
    view.call('undo')
    view.call('redo')
    expect(screen.queryByRole('list')).toBeNull()
  })
})
