import { screen } from '@testing-library/react'
import { expect, test } from 'vitest'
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
