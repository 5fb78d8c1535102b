import { MovesLeft, PowerUpButton, PowerUps } from '@2048/react'
import { createGame, powerUpsLeft, toGrid } from '@2048/react/core'
import { screen, within } from '@testing-library/react'
import { describe, expect, test, vi } from 'vitest'
import { board } from '../../../core/test/boards'
import { button, mount, NEAR_WIN, part, spoken, tableGrid } from '../../test/mount'

const OPEN = board('2 4 0 / 0 2 0 / 0 0 8')
const STUCK = board('2 4 8 / 4 8 16 / 2 4 8')
const powerUps = { swap: 2, remove: 1 }
const start = (props) => mount({ startGrid: OPEN, powerUps, children: <PowerUps />, ...props })
const tile = (row, column) => button(new RegExp(`row ${row}, column ${column}`))
const hears = (text) => vi.waitFor(() => expect(spoken().trim()).toBe(text), 3000)

describe('by pointer', () => {
  test('two picks swap, and spend one charge', async () => {
    const view = start()
    await view.user.click(button('Swap, 2 left'))
    expect(part('board')).toHaveAttribute('data-picking', 'swap')
    await view.user.click(tile(1, 1))
    await view.user.click(tile(3, 3))
    expect(toGrid(view.game)).toEqual(board('8 4 0 / 0 2 0 / 0 0 2'))
    expect(button('Swap, 1 left')).toHaveAttribute('aria-pressed', 'false')
    expect(part('picker')).toBeNull()
    expect(part('board')).toHaveFocus()
    await hears('Swapped 2 and 8.')
  })

  test('a tile of the same value cannot be the second, and the first can be let go', async () => {
    const view = start()
    await view.user.click(button(/^Swap/))
    await view.user.click(tile(1, 1))
    expect(tile(2, 2)).toHaveAttribute('aria-disabled', 'true')
    await view.user.click(tile(2, 2))
    await hears('2 at row 2, column 2. Cannot be picked.')
    await view.user.click(tile(1, 1))
    expect(tile(2, 2)).not.toHaveAttribute('aria-disabled')
    expect(view.game.moveCount).toBe(0)
  })

  test('one pick removes, and undo gives the charge back', async () => {
    const view = start()
    await view.user.click(button('Remove, 1 left'))
    await view.user.click(tile(1, 2))
    expect(toGrid(view.game)).toEqual(board('2 0 0 / 0 2 0 / 0 0 8'))
    expect(button('Remove, 0 left')).toHaveAttribute('aria-disabled', 'true')
    view.call('undo')
    expect(button('Remove, 1 left')).not.toHaveAttribute('aria-disabled')
  })

  test('the other button starts its own picking afresh', async () => {
    const view = start()
    await view.user.click(button(/^Swap/))
    await view.user.click(tile(1, 1))
    await view.user.click(button(/^Remove/))
    await view.user.click(tile(3, 3))
    expect(powerUpsLeft(view.game)).toEqual({ swap: 2, remove: 0 })
  })
})

describe('by keys', () => {
  test('the arrows steer a spoken cursor and slide nothing', async () => {
    const view = start()
    button(/^Swap/).focus()
    await view.user.keyboard('{Enter}')
    await hears(
      'Pick two tiles to swap. 2 at row 1, column 1. Arrow keys choose, Enter picks, Escape cancels.',
    )
    await view.user.keyboard('{ArrowUp}{ArrowRight} ')
    await hears('Swap 4 with which tile?')
    await view.user.keyboard('d')
    await hears('empty at row 1, column 3.')
    await view.user.keyboard('{Enter}{ArrowDown}{ArrowDown}{Enter}')
    expect(toGrid(view.game)).toEqual(board('2 8 0 / 0 2 0 / 0 0 4'))
    expect(view.game.moveCount).toBe(1)
  })

  test('Escape is not passed on to a dialog around the game', async () => {
    const view = start()
    const heard = vi.fn()
    document.addEventListener('keydown', heard, true)
    await view.user.click(button(/^Swap/))
    await view.user.keyboard('{Escape}')
    expect(heard).not.toHaveBeenCalled()
    await view.user.keyboard('{Escape}')
    document.removeEventListener('keydown', heard, true)
    expect(heard).toHaveBeenCalledOnce()
  })
})

test.each([
  ['Escape', (view) => view.user.keyboard('{Escape}')],
  ['its button', (view) => view.user.click(button(/^Swap/))],
  ['Cancel', (view) => view.user.click(button('Cancel'))],
])('%s ends the picking at no cost', async (_, cancel) => {
  const onEvent = vi.fn()
  const view = start({ onEvent })
  await view.user.click(button(/^Swap/))
  await view.user.click(tile(1, 1))
  await cancel(view)
  expect(part('picker')).toBeNull()
  expect(onEvent).not.toHaveBeenCalled()
  await hears('Cancelled.')
})

test('any change of the game ends the picking', async () => {
  const view = start()
  await view.user.click(button(/^Swap/))
  view.call('move', 'left')
  expect(part('picker')).toBeNull()
})

test('a controlling host may refuse a pick', async () => {
  const game = createGame({ startGrid: OPEN, powerUps })
  const onGameChange = vi.fn()
  const view = mount({ game, onGameChange, children: <PowerUps /> })
  await view.user.click(button(/^Remove/))
  await view.user.click(tile(1, 1))
  expect(onGameChange.mock.calls).toMatchObject([[{ moveCount: 1 }, { type: 'move' }]])
  expect([view.game, part('picker')]).toEqual([game, null])
})

test('the win pause drops power-ups', () => {
  const view = start({ startGrid: NEAR_WIN })
  view.call('move', 'left')
  view.call('apply', { type: 'remove', cell: { row: 0, column: 0 } })
  expect(view.game.moveCount).toBe(1)
  expect(button(/^Remove/)).toHaveAttribute('aria-disabled', 'true')
})

test('the button says what earns a charge, and earning one is seen and heard', async () => {
  const rule = { start: 0, earnedBy: 8, max: 1 }
  const view = start({ startGrid: board('4 4 0 / 0 0 0 / 0 0 0'), powerUps: { swap: rule } })
  expect(screen.queryByRole('button', { name: /^Remove/ })).toBeNull()
  expect(button('Swap, 0 left, +1 for each 8')).toHaveTextContent('+1 for each 8')
  view.call('move', 'left')
  expect(within(button('Swap, 1 left')).getByText('1')).toHaveAttribute('data-earned')
  expect(spoken()).toMatch(/^Earned: Swap\. Moved left\./)
})

test('without their options, the parts render nothing', () => {
  mount({ children: [<PowerUps key="a" />, <MovesLeft key="b" />] })
  expect(part('footer')).toBeEmptyDOMElement()
})

test.each(['focus', 'global'])(
  'with keyboard=%s, Escape ends the picking after a click beside the game, but not in a field',
  async (keyboard) => {
    const view = mount({ startGrid: STUCK, powerUps, keyboard })
    const field = document.body.appendChild(document.createElement('input'))
    await view.user.click(button(/^Remove/))
    await view.user.type(field, '{Escape}')
    expect(part('picker')).not.toBeNull()
    await view.user.click(document.body)
    await view.user.keyboard('{Escape}')
    expect(part('picker')).toBeNull()
    field.remove()
  },
)

test('with global keys, tiles are picked after a click beside the game', async () => {
  const view = mount({ startGrid: STUCK, powerUps, keyboard: 'global' })
  await view.user.click(button(/^Remove/))
  await view.user.click(document.body)
  await view.user.keyboard('{ArrowRight}{Enter}')
  expect(tableGrid()[0][1]).toBe(0)
})

test('a kind that does not exist is named', () => {
  vi.spyOn(console, 'error').mockImplementation(() => {})
  expect(() => mount({ children: <PowerUpButton kind="delete" /> })).toThrow(/kind .* is delete/)
})

describe('on a stuck board the overlay', () => {
  const offered = () => [...(part('rescue')?.children ?? [])].map((one) => one.dataset[2048])

  test('offers a way out, hides for the picking, and comes back if that is given up', async () => {
    const view = mount({ startGrid: STUCK, powerUps })
    expect(offered()).toEqual(['swap', 'remove'])
    await view.user.click(button(/^Remove/))
    expect(part('overlay')).toBeNull()
    await view.user.keyboard('{Escape}')
    await view.user.click(button(/^Remove/))
    await view.user.keyboard('{Enter}')
    expect([view.game.over, part('overlay')]).toEqual([false, null])
  })

  test('calls the game over only when no way out is left', () => {
    const view = mount({ startGrid: STUCK, powerUps })
    expect(screen.getByRole('group', { name: 'Not over yet!' })).not.toHaveTextContent('Game over')
    view.update({ startGrid: STUCK, powerUps, readOnly: true })
    expect(screen.getByRole('group', { name: 'Game over' })).toBeVisible()
  })

  test('loses its way out when the host ends the game', () => {
    const onGameOver = vi.fn()
    const view = mount({ startGrid: STUCK, powerUps, onGameOver })
    view.call('end')
    view.call('end')
    expect(part('overlay')).toHaveAttribute('data-reason', 'ended')
    expect(offered()).toEqual([])
    expect(onGameOver).toHaveBeenCalledTimes(1)
  })

  test('leads with the rescue in a game that has passed its target', () => {
    mount({ startGrid: board('2 16 / 16 2'), target: 16, powerUps })
    expect(screen.getByRole('group', { name: 'Not over yet!' })).toHaveAttribute('data-won')
  })

  test('is heard to offer it', async () => {
    const view = mount({ startGrid: STUCK, powerUps: { swap: 2 }, autoFocus: true })
    await view.user.keyboard('{ArrowLeft}')
    expect(spoken()).toBe('No tile can move. Not over yet! Swap, 2 left.')
  })

  test.each([
    ['no two tiles are equal', { startGrid: board('2 4 / 8 16') }, ['remove']],
    ['a charge is spent', { powerUps: { swap: 1 } }, ['swap']],
    ['the rescue would be the last move', { moveLimit: 1 }, []],
    ['the game is read-only', { readOnly: true }, []],
  ])('offers only what could help when %s', (_, props, kinds) => {
    mount({ startGrid: STUCK, powerUps, ...props })
    expect(offered()).toEqual(kinds)
  })
})
