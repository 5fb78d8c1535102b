import { reviewMove } from '@2048/core/solver'
import { Game2048 } from '@2048/react'
import { createGame, legalMoves, move, rewind, toGrid } from '@2048/react/core'
import { accuracy, gradeMove, MoveReason, Review, useAdvice } from '@2048/react/solver'
import { act, fireEvent, renderHook, screen, waitFor, within } from '@testing-library/react'
import { StrictMode } from 'react'
import { describe, expect, test, vi } from 'vitest'
import { board } from '../../../core/test/boards'
import { findReviewed, several } from '../../../core/test/reviewed-games'
import { button, mount, part, spoken } from '../../test/mount'
import { stubWorkers } from '../../test/workers'

const SLOW = { timeout: 30_000 }
const fast = { effort: 'fast' }
const ARROWS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' }

const { game, reviews, points } = findReviewed(several, fast)

async function reviewed(props, options) {
  const view = mount({ defaultGame: game, children: <Review {...fast} />, ...props }, options)
  fireEvent.click(part('review'))
  await screen.findAllByRole('listitem', {}, SLOW)
  return view
}

describe('the findings', () => {
  test('give the accuracy, each grade’s count, and a pin for each turning point', async () => {
    await reviewed()
    const headline = `Accuracy ${Math.round(accuracy(reviews))}%`
    expect(part('accuracy')).toHaveTextContent(headline)
    await waitFor(() => expect(spoken()).toMatch(`moves matched the solver. ${headline}`))
    for (const grade of ['best', 'good', 'inaccuracy', 'mistake', 'blunder']) {
      const count = reviews.filter((review) => gradeMove(review) === grade).length
      expect(document.querySelector(`[data-grade=${grade}] dd`).textContent).toBe(`${count}`)
    }
    const pins = [...part('chart').querySelectorAll('[data-index]')]
    expect(pins.map((pin) => Number(pin.dataset.index))).toEqual(points.map(({ index }) => index))
  })

  test('begin with the first answer, and a double click does not stop them', async () => {
    const workers = stubWorkers()
    const view = mount({ defaultGame: game, children: <Review /> })
    await view.user.dblClick(button('Review'))
    await workers[0].answer([{ best: reviews[0].played, loss: 0 }])
    expect(part('accuracy')).toHaveTextContent('Accuracy 100%')
    expect(screen.getByRole('progressbar').value).toBe(1 / game.moveCount)
  })

  test('keep each answer back until it is asked for', async () => {
    const view = await reviewed()
    const [{ index, played, best }] = points
    const answer = screen.getByText(`Move ${index + 1}: ${best} was better than ${played}.`)
    expect(answer).not.toBeVisible()
    const show = button(`Move ${index + 1}: find a better move than ${played}. Show the answer`)
    await view.user.click(show)
    expect(answer).toBeVisible()
    expect(show).toHaveAttribute('aria-expanded', 'true')
    await view.user.click(show)
    expect(answer).not.toBeVisible()
  })
})

test('MoveReason explains any mistake, listed or not, and no other move', () => {
  const review = { status: 'done', reviews, turningPoints: [], subject: { game } }
  const view = mount()
  for (const point of reviews.slice(-25)) {
    const { index, played, best } = point
    view.update({ children: <MoveReason review={review} at={index} /> })
    const heading = `Move ${index + 1}: ${best} was better than ${played}.`
    const isMistake = ['mistake', 'blunder'].includes(gradeMove(point))
    expect(part('move-reason')?.textContent.startsWith(heading) ?? false).toBe(isMistake)
  }
  view.update({ children: <MoveReason review={review} at={points[0].index} /> })
  expect(within(part('move-reason')).getAllByRole('table')).toHaveLength(2)
})

describe('useAdvice', () => {
  function adviceOn(text, options) {
    const game = createGame({ startGrid: board(text) })
    const wrapper = ({ children }) => <Game2048 game={game}>{children}</Game2048>
    return renderHook((props) => useAdvice(props), { wrapper, initialProps: options })
  }

  test('rates every legal move, with the exact chance of being stuck and a reason', async () => {
    const text = '2 64 64 4 / 8 16 128 32 / 16 8 256 8 / 8 16 512 16'
    const { result } = adviceOn(text)
    expect(result.current).toMatchObject({ thinking: true, choices: [] })
    await waitFor(() => expect(result.current.thinking).toBe(false), SLOW)
    expect(result.current.choices).toEqual([
      { direction: 'right', loss: 0, stuckChance: 0 },
      {
        direction: 'left',
        loss: reviewMove(board(text), 'left').loss,
        stuckChance: 0.9,
        reason: 'Moving left leaves the board stuck 90% of the time.',
      },
    ])
  })

  test('asks again at another effort and after an error, and not while it is disabled', async () => {
    const workers = stubWorkers()
    const { result, rerender } = adviceOn('2 0 / 0 0', { enabled: false })
    expect([result.current.thinking, workers.length]).toEqual([false, 0])
    rerender({})
    await workers[0].reply({ error: new Error('Lost') })
    expect(result.current.error.message).toBe('Lost')
    act(() => result.current.retry())
    await workers[0].answer([{ direction: 'down', value: 1, loss: 0 }])
    expect(result.current).toMatchObject({ error: undefined, choices: [{ direction: 'down' }] })
    rerender({ effort: 'deep' })
    expect(result.current).toMatchObject({ thinking: true, choices: [] })
    expect(workers[0].postMessage.mock.lastCall[0].question.effort).toBe('deep')
  })

  test('has nothing to think about on a board with no move', () => {
    expect(adviceOn('2 4 / 4 2').result.current).toMatchObject({ thinking: false, choices: [] })
  })
})

describe('Try again', () => {
  const dialog = () => within(screen.getByRole('dialog'))
  const gridOnShow = () =>
    dialog()
      .getAllByRole('row')
      .map((row) => [...row.children].map((cell) => Number(cell.textContent) || 0))

  test('goes through the mistakes, and leaves the game, its save and its host alone', async () => {
    const host = { onGameChange: vi.fn(), onEvent: vi.fn(), onKeyDown: vi.fn() }
    const view = await reviewed(
      { ...host, keyboard: 'global', storageKey: 'k' },
      { wrapper: StrictMode },
    )
    fireEvent(window, new Event('pagehide'))
    const saved = { ...localStorage }
    await view.user.click(part('retry'))

    for (const [order, { index, played, best }] of points.entries()) {
      const before = rewind(game, index)
      expect(dialog().getByRole('application')).toHaveAccessibleName(
        `Move ${index + 1}: find a better move than ${played}.`,
      )
      await view.user.keyboard(`ur{${ARROWS[played]}}`)
      await dialog().findByText(`There is a better move than ${played}.`, { exact: false }, SLOW)
      expect(gridOnShow()).toEqual(toGrid(before))
      await view.user.keyboard(`{${ARROWS[best]}}`)
      const { textContent: reason } = part('findings').querySelectorAll(
        '[data-2048=explanation] span',
      )[order]
      await dialog().findByText(`Yes, ${best} is a good move. ${reason}`, {}, SLOW)
      expect(gridOnShow()).toEqual(toGrid(move(before, best)))
      await view.user.keyboard('{Enter}')
    }

    expect(screen.queryByRole('dialog')).toBeNull()
    expect(view.game).toBe(game)
    for (const callback of Object.values(host)) expect(callback).not.toHaveBeenCalled()
    view.unmount()
    expect({ ...localStorage }).toEqual(saved)
  })

  test('keeps the walls and the merge rule', async () => {
    const rules = { merge: 'fibonacci', walls: [{ row: 1, column: 1 }] }
    const found = findReviewed((some) => some.length, { ...rules, ...fast, size: 3 })
    const [{ index, best }] = found.points
    const view = await reviewed({ defaultGame: found.game })
    await view.user.click(part('retry'))
    await view.user.keyboard(`{${ARROWS[best]}}`)
    await dialog().findByText(`Yes, ${best} is a good move.`, { exact: false }, SLOW)
    expect(gridOnShow()).toEqual(toGrid(move(rewind(found.game, index), best)))
    expect(dialog().getByRole('cell', { name: 'wall' })).toBeInTheDocument()
  })

  test('accepts a move that is not the solver’s but about as good', async () => {
    // Left and right are mirror images here, and down lets the 128s part.
    const start = createGame({
      startGrid: [
        [512, 128, 128, 512],
        [64, 8, 8, 64],
        [32, 0, 0, 32],
      ],
    })
    const mistake = move(start, 'down')
    const { best } = reviewMove(toGrid(start), 'down', fast)
    const other = legalMoves(start).find((direction) => ![best, 'down'].includes(direction))
    const view = await reviewed({ defaultGame: mistake })
    await view.user.click(part('retry'))
    await view.user.click(dialog().getByRole('button', { name: `Move ${other}` }))
    expect(
      await dialog().findByText(`Yes, ${other} is a good move.`, { exact: false }, SLOW),
    ).toBeVisible()
  })
})
