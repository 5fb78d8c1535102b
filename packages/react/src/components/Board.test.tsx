import { act, screen } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { button, mount } from '../../test/mount'

const MOVES = 'Arrow keys or W, A, S, D slide the tiles. Equal tiles merge.'

test.each([
  [{}, `${MOVES} U undoes, Y redoes. R starts a new game. B reads the board.`],
  [{ undo: [], redo: [], restart: [], read: ['Digit0'] }, `${MOVES} Read the board: 0.`],
  [{ restart: ['KeyU', 'PageUp'], read: [] }, `${MOVES} Undo: Z. Redo: Y. New game: U, Page Up.`],
  [
    { up: ['KeyK'], down: ['KeyJ'], left: ['KeyH'], right: [], undo: [], restart: [] },
    'Move up: K. Move down: J. Move left: H. Redo: Y. B reads the board.',
  ],
])('the instructions follow keys=%j', (keys, instructions) => {
  mount({ keys })
  expect(screen.getByRole('application')).toHaveAccessibleDescription(instructions)
})

test('they are not given again when play itself brings focus back to the board', async () => {
  const view = mount({ seed: 1 })
  const board = screen.getByRole('application')
  await view.user.click(button('Undo'))
  await view.user.keyboard('{ArrowLeft}')
  expect(board).toHaveFocus()
  expect(board).not.toHaveAccessibleDescription()
  await view.user.tab({ shift: true })
  expect(board).toHaveAccessibleDescription(/^Arrow keys/)
})

const LINUX = 'Mozilla/5.0 (X11; Linux x86_64) Chrome/140'

function pretend(userAgent, pointer) {
  vi.spyOn(navigator, 'userAgent', 'get').mockReturnValue(userAgent)
  vi.stubGlobal('matchMedia', (query) => ({ matches: query === `(pointer: ${pointer})` }))
}

test("on a Linux desktop the focused board owns Orca's toolbar, as its active descendant", () => {
  pretend(LINUX, 'fine')
  mount()
  const [board, toolbar] = ['application', 'toolbar'].map((role) => screen.getByRole(role))
  const relations = () =>
    ['aria-owns', 'aria-activedescendant'].map((name) => board.getAttribute(name))
  act(() => board.focus())
  expect(relations()).toEqual([toolbar.id, toolbar.id])
  expect(toolbar).toHaveAccessibleName('2048 game')
  act(() => board.blur())
  expect(relations()).toEqual([null, null])
})

test.each([
  ['an Android tablet', LINUX, 'coarse'],
  ['ChromeOS', 'Mozilla/5.0 (X11; CrOS x86_64) Chrome/140', 'fine'],
  ['Windows', 'Mozilla/5.0 (Windows NT 10.0) Chrome/140', 'fine'],
])('%s gets no such toolbar', (_, userAgent, pointer) => {
  pretend(userAgent, pointer)
  mount()
  expect(screen.queryByRole('toolbar')).toBeNull()
})
