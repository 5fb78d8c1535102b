import { PowerUps } from '@2048/react'
import * as locales from '@2048/react/locales'
import { createGame } from '@2048/react/core'
import { screen } from '@testing-library/react'
import { describe, expect, test, vi } from 'vitest'
import { board } from '../../../core/test/boards'
import { button, mount, part, spoken } from '../../test/mount'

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

test("on a Linux desktop the board holds Orca's toolbar, as its active descendant", () => {
  pretend(LINUX, 'fine')
  mount()
  const [board, toolbar] = ['application', 'toolbar'].map((role) => screen.getByRole(role))
  expect(board).toContainElement(toolbar)
  expect(board).toHaveAttribute('aria-activedescendant', toolbar.id)
  expect(toolbar).toHaveAccessibleName('2048 game')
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

describe('with other rules', () => {
  const walls = [{ row: 0, column: 1 }]
  const open = (options, props) =>
    mount({ defaultGame: createGame({ seed: 1, ...options }), ...props })
  const attributes = (kind, name) =>
    [...document.querySelectorAll(`[data-2048=${kind}]`)].map(({ dataset }) => dataset[name])

  test('a wall takes the place of a cell, on the board, in the table and when read out', async () => {
    const view = open({ walls, startGrid: board('2 0 0 / 0 0 4') })
    expect(part('wall').dataset).toMatchObject({ row: '0', column: '1' })
    expect(document.querySelectorAll('[data-2048=cell]')).toHaveLength(5)
    expect(screen.getAllByRole('cell')[1]).toHaveTextContent('wall')
    expect(part('board')).toHaveAccessibleDescription(/merge\. Walls stop the tiles\. U undoes/)
    await view.press('b')
    expect(spoken()).toBe('Row 1: 2, wall, empty. Row 2: empty, empty, 4. Score 0.')
  })

  test('a wall is not counted among the empty cells', () => {
    open({ walls, startGrid: board('2 0 8 / 0 0 4') }).call('move', 'left')
    expect(spoken()).toMatch(/ 1 empty cell\.$/)
  })

  test('the picker names a wall, and will not pick it', async () => {
    const options = { walls, startGrid: board('2 0 0 / 0 0 4'), powerUps: { remove: 1 } }
    const view = open(options, { children: <PowerUps /> })
    await view.user.click(button('Remove, 1 left'))
    await view.user.keyboard('{ArrowRight}{Enter}')
    await expect.poll(spoken).toMatch('wall at row 1, column 2. Cannot be picked.')
    expect(view.game.moveCount).toBe(0)
  })

  test.each([
    ['equal', '2 4 8 2048', ['1', '2', '3', '11']],
    ['fibonacci', '1 2 3 2584', ['1', '2', '3', '17']],
  ])('%s tiles carry their level', (merge, row, levels) => {
    open({ merge, startGrid: [row.split(' ').map(Number)] })
    expect(attributes('tile', 'level')).toEqual(levels)
  })

  test('the instructions of a Fibonacci game give its rule, with any keys', () => {
    const rule = 'Two 1s merge, and so do Fibonacci neighbours, such as 2 and 3.'
    const view = open({ merge: 'fibonacci' })
    expect(part('board')).toHaveAccessibleDescription(
      expect.stringContaining(`slide the tiles. ${rule} U undoes`),
    )
    view.update({ game: view.game, keys: { up: ['KeyK'] } })
    expect(part('board')).toHaveAccessibleDescription(expect.stringContaining(rule))
  })

  test('no locale tells a Fibonacci player that equal tiles merge', () => {
    const view = open({ merge: 'fibonacci' })
    const { game } = view
    for (const locale of Object.values(locales)) {
      view.update({ game, locale })
      const { moveKeys, slideKeys, fibonacciRule } = locale.labels
      const told = document.getElementById(
        part('board').getAttribute('aria-describedby'),
      ).textContent
      expect(told).toContain(`${slideKeys} ${fibonacciRule}`)
      expect(told).not.toContain(moveKeys.replace(slideKeys, ''))
    }
  })
})
