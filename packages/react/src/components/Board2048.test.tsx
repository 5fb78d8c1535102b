import { Board, Board2048, Controls, DirectionPad, Game2048, Overlay, Scores } from '@2048/react'
import { createGame, move, toGrid } from '@2048/react/core'
import { fireEvent, render, screen, within } from '@testing-library/react'
import { createRef } from 'react'
import { describe, expect, test, vi } from 'vitest'
import { button, mount, NEAR_BOTH, NEAR_LOSS, NEAR_WIN, PAIR, tableGrid } from '../../test/mount'

const part = (name) => document.querySelector(`[data-2048="${name}"]`)

describe('playing', () => {
  test('arrows and WASD play the seeded game', async () => {
    await mount({ seed: 1 }).press('{ArrowLeft}{ArrowUp}dswa{ArrowDown}{ArrowRight}')
    const moves = ['left', 'up', 'right', 'down', 'up', 'left', 'down', 'right']
    expect(tableGrid()).toEqual(toGrid(moves.reduce(move, createGame({ seed: 1 }))))
  })

  test('WASD goes by the physical key, and shortcuts work without Latin letters', () => {
    const view = mount({ startGrid: PAIR })
    fireEvent.keyDown(screen.getByRole('application'), { key: 'q', code: 'KeyA' })
    expect(view.game.lastMove.direction).toBe('left')
    fireEvent.keyDown(screen.getByRole('application'), { key: 'г', code: 'KeyU' })
    expect(view.game.moveCount).toBe(0)
  })

  test('a merge shows in the score, the gain and the best', async () => {
    await mount({ startGrid: PAIR }).press('{ArrowLeft}')
    expect(['score', 'gain', 'best'].map((name) => part(name).textContent)).toEqual([
      '8',
      '+8',
      '8',
    ])
    expect(part('parent')).toBeNull()
  })

  test('undo and redo walk the history, and a move ends redo', async () => {
    const view = mount({ seed: 1, startGrid: PAIR })
    expect(button('Undo')).toHaveAttribute('aria-disabled', 'true')
    await view.press('{ArrowLeft}{ArrowDown}')
    const played = view.game
    await view.user.dblClick(button('Undo'))
    expect(tableGrid()).toEqual(PAIR)
    await view.user.dblClick(button('Redo'))
    expect(view.game).toEqual(played)
    await view.press('u{ArrowRight}')
    expect(button('Redo')).toHaveAttribute('aria-disabled', 'true')
  })

  test('the direction pad plays by single clicks', async () => {
    const view = mount({ startGrid: PAIR, children: <DirectionPad /> })
    await view.user.click(button('Move right'))
    expect(view.game.lastMove).toMatchObject({ direction: 'right', gained: 8 })
  })

  test('only the tiles that changed render again', async () => {
    const renderTile = vi.fn((tile) => `#${tile.value}`)
    const startGrid = [
      [64, 0, 0],
      [32, 0, 0],
      [0, 0, 16],
    ]
    const view = mount({ startGrid, fourChance: 0, renderTile })
    expect(screen.getByText('#64')).toHaveAttribute('data-value', '64')
    renderTile.mockClear()
    await view.press('{ArrowLeft}')
    expect(renderTile.mock.calls.map(([tile]) => tile.value)).toEqual([16, 2])
  })
})

describe('the end of a game', () => {
  test('a win pauses until Keep playing, and focus returns to the board', async () => {
    const view = mount({ startGrid: NEAR_WIN, seed: 1 })
    await view.press('{ArrowLeft}{ArrowDown}')
    expect(view.state).toMatchObject({ paused: true, game: { moveCount: 1 } })
    expect(screen.getByRole('group', { name: 'You win!' })).toBeVisible()
    await view.user.tab()
    expect(button('Keep playing')).toHaveFocus()
    await view.user.keyboard('{Enter}')
    expect(screen.getByRole('application')).toHaveFocus()
    await view.user.keyboard('{ArrowDown}')
    expect(view.state).toMatchObject({ paused: false, game: { moveCount: 2 } })
  })

  test('Enter on the board ends the pause', async () => {
    const view = mount({ startGrid: NEAR_WIN })
    await view.press('{ArrowLeft}{Enter}')
    expect(part('overlay')).toBeNull()
  })

  test('after a click on New game, a move takes focus back, so Enter and Space lose nothing', async () => {
    const view = mount({ startGrid: NEAR_WIN })
    await view.user.click(button('New game'))
    await view.user.keyboard('{ArrowLeft}{Enter} ')
    expect(view.state).toMatchObject({ paused: false, game: { won: true } })
  })

  test('a loss offers another try, and undo resumes', async () => {
    const view = mount({ startGrid: NEAR_LOSS })
    await view.press('{ArrowLeft}')
    within(screen.getByRole('group', { name: 'Game over' })).getByRole('button', {
      name: 'Try again',
    })
    await view.press('u')
    expect(part('overlay')).toBeNull()
  })

  test('won and over says both; undo takes both back and the best stays', async () => {
    const view = mount({ startGrid: NEAR_BOTH })
    await view.press('{ArrowLeft}')
    expect(part('overlay')).toHaveTextContent('You win! Game over')
    expect(screen.queryByRole('button', { name: 'Keep playing' })).toBeNull()
    await view.press('u')
    expect(view.state).toMatchObject({
      best: 2048,
      paused: false,
      game: { won: false, over: false },
    })
  })
})

describe('options', () => {
  test('allowUndo and allowRestart take the action from buttons, keys and hook', async () => {
    const view = mount({ startGrid: PAIR, allowUndo: false, allowRestart: false })
    await view.press('{ArrowLeft}uzr')
    view.call('undo')
    view.call('restart')
    expect(view.state).toMatchObject({ canUndo: false, game: { moveCount: 1 } })
    expect(screen.queryAllByRole('button')).toEqual([])
  })

  test('readOnly blocks built-in input, and not the hook', async () => {
    const view = mount({ startGrid: PAIR, readOnly: true, children: <DirectionPad /> })
    await view.press('{ArrowLeft}')
    await view.user.click(button('Move left'))
    expect(view.game.moveCount).toBe(0)
    view.call('move', 'left')
    await view.user.click(button('New game'))
    expect(view.game.moveCount).toBe(1)
  })

  test.each([
    ['focus', 0, 1],
    ['global', 1, 2],
    ['off', 0, 0],
  ])('keyboard=%s', async (keyboard, unfocused, focused) => {
    const view = mount({ startGrid: PAIR, keyboard })
    await view.user.keyboard('d')
    expect(view.game.moveCount).toBe(unfocused)
    await view.press('{ArrowDown}')
    expect(view.game.moveCount).toBe(focused)
  })

  test('a global game that was taken out of the page leaves the keys alone', async () => {
    const view = mount({ startGrid: PAIR, keyboard: 'global' })
    part('root').parentElement.remove()
    await view.user.keyboard('{ArrowLeft}')
    expect(view.game.moveCount).toBe(0)
  })

  test('a key that the focused game leaves does not go to a global one', async () => {
    const global = mount({ startGrid: PAIR, keyboard: 'global', allowUndo: false })
    global.call('move', 'left')
    const other = mount({ allowRestart: false })
    await other.user.click(button('Undo'))
    await other.user.keyboard('r')
    expect(global.game.moveCount).toBe(1)
  })

  test('labels replace strings, and an undefined one keeps its default', () => {
    mount({
      labels: { newGame: 'Nouvelle partie', undo: undefined, board: 'Jeu' },
      autoFocus: true,
    })
    expect(button('Nouvelle partie')).toBeVisible()
    expect(button('Undo')).toBeVisible()
    expect(screen.getByRole('application', { name: 'Jeu' })).toHaveFocus()
  })
})

describe('parts', () => {
  test.each([
    ['scores', Scores],
    ['board', Board],
    ['controls', Controls],
    ['pad', DirectionPad],
    ['overlay', Overlay],
  ])('%s takes props, children and a ref, and needs its provider', (name, Part) => {
    const ref = createRef()
    render(
      <Game2048 startGrid={[[2, 4]]}>
        <Part ref={ref} className="mine">
          extra
        </Part>
      </Game2048>,
    )
    expect(ref.current).toBe(part(name))
    expect(ref.current).toHaveClass('mine')
    expect(ref.current).toHaveTextContent('extra')
    expect(() => render(<Part />)).toThrow(/must be used inside <Game2048>/)
  })

  test("the root takes props and a ref, and the host's key handler goes first", async () => {
    const ref = createRef()
    const onKeyDown = (event) => event.preventDefault()
    const view = mount({ ref, id: 'mine', startGrid: PAIR, onKeyDown })
    await view.press('{ArrowLeft}')
    expect(ref.current).toBe(document.getElementById('mine'))
    expect(view.game.moveCount).toBe(0)
  })

  test("no button submits a host's form", async () => {
    const onSubmit = vi.fn((event) => event.preventDefault())
    const wrapper = ({ children }) => <form onSubmit={onSubmit}>{children}</form>
    const view = mount({ startGrid: NEAR_WIN, children: <DirectionPad /> }, { wrapper })
    for (const name of ['Move left', 'Undo', 'Redo', 'Keep playing', 'New game']) {
      await view.user.click(button(name))
    }
    expect(onSubmit).not.toHaveBeenCalled()
  })

  test('a missing stylesheet gets a warning in development', () => {
    vi.stubEnv('NODE_ENV', 'development')
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
    render(<Board2048 />)
    expect(warn).toHaveBeenCalledWith(expect.stringContaining("import '@2048/react/styles.css'"))
  })

  test('one that is still loading gets none', () => {
    vi.stubEnv('NODE_ENV', 'development')
    const warn = vi.spyOn(console, 'warn')
    render(
      <>
        <link rel="stylesheet" href="/styles.css" />
        <Board2048 />
      </>,
    )
    expect(warn).not.toHaveBeenCalled()
  })
})
