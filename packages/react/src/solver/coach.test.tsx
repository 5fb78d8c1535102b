import { reviewMove } from '@2048/core/solver'
import { createGame, legalMoves, move, rewind, toGrid } from '@2048/react/core'
import { accuracy, gradeMove, Review } from '@2048/react/solver'
import { fireEvent, screen, waitFor, within } from '@testing-library/react'
import { StrictMode } from 'react'
import { describe, expect, test, vi } from 'vitest'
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

  test('show no English to a host that translated only the classic review', async () => {
    const labels = { reviewed: () => 'Fertig.', turningPoint: (number) => `Zug ${number}.` }
    await reviewed({ labels })
    const list = points.map(({ index }) => `Zug ${index + 1}.`).join('')
    expect(part('findings').textContent).toBe(`Fertig.${list}`)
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

    for (const { index, played, best } of points) {
      const before = rewind(game, index)
      expect(dialog().getByRole('application')).toHaveAccessibleName(
        `Move ${index + 1}: find a better move than ${played}.`,
      )
      await view.user.keyboard(`ur{${ARROWS[played]}}`)
      await dialog().findByText(`There is a better move than ${played}.`, { exact: false }, SLOW)
      expect(gridOnShow()).toEqual(toGrid(before))
      await view.user.keyboard(`{${ARROWS[best]}}`)
      await dialog().findByText(`Yes, ${best} is a good move.`, {}, SLOW)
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
    await dialog().findByText(`Yes, ${best} is a good move.`, {}, SLOW)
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
    expect(await dialog().findByText(`Yes, ${other} is a good move.`, {}, SLOW)).toBeVisible()
  })
})
