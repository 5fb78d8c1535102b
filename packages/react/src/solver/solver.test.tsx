import { analyze, reviewGame } from '@2048/core/solver'
import { applyAction, createGame, endGame, getMoves, toGrid } from '@2048/react/core'
import { AutoplayButton, AutoplaySpeed, HintButton, Review, useReview } from '@2048/react/solver'
import { Game2048, PowerUps } from '@2048/react'
import { act, fireEvent, renderHook, screen, waitFor } from '@testing-library/react'
import { StrictMode } from 'react'
import { describe, expect, test, vi } from 'vitest'
import { playOn } from '../../../core/test/boards'
import { button, mount, NEAR_LOSS, PAIR, part, spoken } from '../../test/mount'
import { stubWorkers } from '../../test/workers'

// This DOM has no Worker, so these tests run the main-thread path unless they stub one.
const SLOW = { timeout: 30_000 }
const arrow = () => document.querySelector('[data-2048="hint-arrow"]')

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
    expect(workers[0].asked).toBe(1)
  })

  test('gives the keys back to the board', async () => {
    stubWorkers()
    const view = mount({ children: <HintButton /> })
    act(() => button('Hint').focus())
    await view.user.keyboard('{Enter}')
    expect(part('board')).toHaveFocus()
  })

  test.each([
    ['the first move', (view) => view.call('move', 'down')],
    ['the pointer on its button', (view) => view.user.hover(button('Hint'))],
    ['the focus on its button', () => act(() => button('Hint').focus())],
  ])('finds the worker made ready by %s', async (_, approach) => {
    const workers = stubWorkers()
    const view = mount({ startGrid: PAIR, children: <HintButton /> })
    expect(workers).toEqual([])
    await approach(view)
    const [{ question }] = workers[0].postMessage.mock.lastCall
    expect(question.grid).toEqual(toGrid(view.game))
    await workers[0].answer('left')
    expect(arrow()).toBeNull()
    view.call('move', 'right')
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

describe('the worker', () => {
  const both = [<HintButton key={1} />, <AutoplayButton key={2} />]

  test('is not believed when it answers another question', async () => {
    const workers = stubWorkers()
    const view = mount({ startGrid: PAIR, children: both })
    await view.user.click(button('Hint'))
    await workers[0].reply({ id: -1, answer: 'up' })
    expect(arrow()).toBeNull()
    await workers[0].answer('left')
    expect(arrow()).toHaveAttribute('data-direction', 'left')
  })

  test('never gets a question that was given up while it waited', async () => {
    const workers = stubWorkers()
    const view = mount({ startGrid: PAIR, children: both })
    await view.user.click(button('Hint'))
    await view.user.click(button('Autoplay'))
    await view.user.click(button('Stop'))
    await workers[0].answer('left')
    expect(workers[0].asked).toBe(1)
  })

  test.each(['Hint', 'Autoplay', 'Review'])('fails %s with a message and a retry', async (name) => {
    const workers = stubWorkers()
    const view = mount({ startGrid: PAIR, children: [...both, <Review key={3} />] })
    view.play(1)
    await view.user.click(button(name))
    await workers[0].reply({ error: new Error('Out of memory') })
    expect(screen.getByRole('alert')).toHaveTextContent('The solver did not run.')
    await view.user.click(button(name))
    expect(screen.queryByRole('alert')).toBeNull()
    expect(workers[0].asked).toBe(2)
  })

  test("passes on the search's own error", async () => {
    const options = { game: playOn(createGame(), 3), effort: 'hard' }
    const { result } = renderHook(() => useReview(options), { wrapper: Game2048 })
    act(() => result.current.start())
    await waitFor(() => expect(result.current.status).toBe('stopped'), SLOW)
    expect(result.current.error.message).toMatch(/effort must be/)
  })
})

describe('under other rules', () => {
  const RULES = { merge: 'fibonacci', walls: [{ row: 1, column: 1 }] }

  test('hints, autoplay and the review go by the walls and the merge rule', async () => {
    const children = (
      <>
        <HintButton />
        <AutoplayButton speed={Infinity} />
        <Review />
      </>
    )
    const view = mount({ defaultGame: createGame({ ...RULES, seed: 1, moveLimit: 12 }), children })
    await view.user.click(button('Hint'))
    const { best } = analyze(toGrid(view.game), RULES)
    await waitFor(() => expect(arrow()).toHaveAttribute('data-direction', best), SLOW)
    await view.user.click(button('Autoplay'))
    await waitFor(() => expect(view.game.over).toBe(true), SLOW)
    expect([...reviewGame(view.game)].filter(({ loss }) => loss)).toEqual([])
    await view.user.click(button('Review'))
    await waitFor(() => expect(part('findings')).toHaveTextContent('12 of 12 moves matched'), SLOW)
    expect(part('findings')).toHaveTextContent('The solver ignores the move limit.')
  })

  test.each([
    [{ moveLimit: 10 }, 'Hint: move left. The solver ignores the move limit.', true],
    [{}, 'Hint: move left.', false],
    [
      { moveLimit: 10, labels: { hinted: () => 'Links.' } },
      'Links. The solver ignores the move limit.',
      true,
    ],
  ])('with %j a hint says "%s"', async (props, words, isShown) => {
    const workers = stubWorkers()
    const view = mount({ startGrid: PAIR, children: <HintButton />, ...props })
    await view.user.click(button('Hint'))
    await workers[0].answer('left')
    expect([spoken(), !!part('solver-caveat')]).toEqual([words, isShown])
    view.call('move', 'down')
    expect(part('solver-caveat')).toBeNull()
  })

  const flatOut = <AutoplayButton speed={Infinity} effort="fast" />

  test('autoplay only slides, and stops at the move limit, where there is no hint', async () => {
    const children = (
      <>
        {flatOut}
        <HintButton />
      </>
    )
    const view = mount({ moveLimit: 12, powerUps: { swap: 1, remove: 1 }, children })
    await view.user.click(button('Autoplay'))
    await waitFor(() => expect(view.game.over).toBe(true), SLOW)
    expect(getMoves(view.game)).toHaveLength(12)
    expect(button('Autoplay')).not.toHaveAttribute('data-playing')
    expect(button('Hint')).toHaveAttribute('aria-disabled', 'true')
  })

  test('the clock stops autoplay, and takes the hint away', async () => {
    vi.useFakeTimers()
    const workers = stubWorkers()
    const view = mount({
      timeLimit: 2,
      children: (
        <>
          {flatOut}
          <HintButton />
        </>
      ),
    })
    view.play(1)
    fireEvent.click(button('Hint'))
    await workers[0].answer('left')
    fireEvent.click(button('Autoplay'))
    act(() => vi.advanceTimersByTime(2100))
    await workers[0].answer('left')
    expect([view.game.over, view.game.moveCount, arrow()]).toEqual([true, 1, null])
    expect(button('Autoplay')).not.toHaveAttribute('data-playing')
  })

  test('picking tiles stops autoplay', async () => {
    const workers = stubWorkers()
    const children = (
      <>
        {flatOut}
        <PowerUps />
      </>
    )
    const view = mount({ startGrid: PAIR, powerUps: { remove: 1 }, children })
    await view.user.click(button('Autoplay'))
    await view.user.click(part('remove'))
    await workers[0].answer('left')
    expect(view.game.moveCount).toBe(0)
    expect(button('Autoplay')).not.toHaveAttribute('data-playing')
  })

  test.each([0, 20])(
    'a review ends with %i slides after a power-up, then an ending',
    async (more) => {
      const early = playOn(createGame({ seed: 1, powerUps: { remove: 1 } }), 20)
      const game = endGame(
        playOn(applyAction(early, { type: 'remove', cell: early.tiles[0] }), more),
      )
      const { result } = renderHook(() => useReview({ game, effort: 'fast' }), {
        wrapper: Game2048,
      })
      act(() => result.current.start())
      await waitFor(
        () => expect(result.current).toMatchObject({ status: 'done', progress: 1 }),
        SLOW,
      )
      expect(result.current.reviews).toEqual([...reviewGame(game, { effort: 'fast' })])
    },
  )
})

test.each([
  ['hint', HintButton],
  ['autoplay', AutoplayButton],
  ['review', Review],
])("with asChild, the %s button is the host's own, also at work", async (kind, Part) => {
  const workers = stubWorkers()
  const children = (
    <Part asChild>
      <button className="own">Help</button>
    </Part>
  )
  const view = mount({ children })
  view.play(1)
  await view.user.click(button('Help'))
  expect(workers[0].asked).toBe(1)
  expect(part(kind)).toBe(button('Help'))
  expect(part(kind)).toHaveClass('own')
})
