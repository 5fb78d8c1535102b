import {
  Game2048,
  KeepPlayingButton,
  PowerUpButton,
  RedoButton,
  RestartButton,
  RestoreButton,
  UndoButton,
} from '@2048/react'
import { screen } from '@testing-library/react'
import { createRef, forwardRef } from 'react'
import { describe, expect, test, vi } from 'vitest'
import { button, mount, NEAR_WIN, PAIR } from '../../test/mount'

const Own = forwardRef((props, ref) => <button {...props} ref={ref} className="own" />)

describe('the buttons in a layout of the host’s', () => {
  const all = [UndoButton, RedoButton, RestartButton, KeepPlayingButton, RestoreButton].map(
    (Part, index) => <Part key={index} />,
  )
  const available = () =>
    screen
      .getAllByRole('button')
      .filter((one) => !one.hasAttribute('aria-disabled'))
      .map((one) => one.getAttribute('data-2048'))

  test('each acts when it can, and says when it cannot', async () => {
    const view = mount({ startGrid: NEAR_WIN, children: all }, { Host: Game2048 })
    expect(available()).toEqual(['restart'])
    view.call('move', 'left')
    const won = view.game
    expect(available()).toEqual(['undo', 'restart', 'keep-playing'])
    await view.user.click(button('Keep playing'))
    await view.user.click(button('Undo'))
    expect(available()).toEqual(['redo', 'restart'])
    await view.user.click(button('Redo'))
    await view.user.click(button('New game'))
    expect(view.game.moveCount).toBe(0)
    await view.user.click(button('Restore last game'))
    expect(view.game).toBe(won)
  })

  test('allowRestart and readOnly block them', () => {
    const view = mount({ allowRestart: false, children: all }, { Host: Game2048 })
    expect(available()).toEqual([])
    view.update({ readOnly: true, children: all })
    expect(available()).toEqual([])
  })
})

describe('asChild', () => {
  test('gives the child the behaviour, and leaves its content, name and handler alone', async () => {
    const [outer, inner, onClick] = [createRef(), createRef(), vi.fn()]
    const children = (
      <UndoButton asChild ref={outer}>
        <Own ref={inner} onClick={onClick}>
          Oops
        </Own>
      </UndoButton>
    )
    const view = mount({ startGrid: PAIR, children }, { Host: Game2048 })
    view.call('move', 'left')
    const oops = button('Oops')
    expect(screen.getAllByRole('button')).toEqual([oops])
    expect([outer.current, inner.current]).toEqual([oops, oops])
    expect([oops.innerHTML, oops.className, oops.dataset[2048]]).toEqual(['Oops', 'own', 'undo'])
    await view.user.click(oops)
    expect([view.game.moveCount, onClick.mock.calls.length]).toEqual([0, 1])
  })

  test('the child can veto the action', async () => {
    const children = (
      <RestartButton asChild>
        <Own onClick={(event) => event.preventDefault()}>Again</Own>
      </RestartButton>
    )
    const view = mount({ children }, { Host: Game2048 })
    const { game } = view
    await view.user.click(button('Again'))
    expect(view.game).toBe(game)
  })

  test('a power-up’s child is told its charges and its state', async () => {
    const children = (
      <PowerUpButton kind="remove" asChild>
        <Own>Zap</Own>
      </PowerUpButton>
    )
    const view = mount({ powerUps: { remove: 3 }, children })
    await view.user.click(button('Zap'))
    expect(button('Zap')).toHaveAttribute('aria-pressed', 'true')
    expect(button('Zap')).toHaveAttribute('data-charges', '3')
    expect(button('Zap').innerHTML).toBe('Zap')
  })
})

describe('Controls offers Restore', () => {
  const offer = () => document.querySelector('[data-2048=restore]')

  test('for a game of 20 moves, until the new one has had 20', () => {
    const view = mount({ size: 6 })
    view.play(20)
    view.call('restart')
    view.play(19)
    expect(offer()).toBeInTheDocument()
    view.play(1)
    expect(offer()).toBeNull()
  })

  test.each([
    ['a short game', { size: 6 }, 19],
    ['one that was over', { size: 6, moveLimit: 25 }, 25],
  ])('but not for %s, which the hook can still restore', (_, props, moves) => {
    const view = mount(props)
    view.play(moves)
    view.call('restart')
    expect([offer(), view.state.canRestore]).toEqual([null, true])
  })
})
