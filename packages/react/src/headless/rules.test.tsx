import { createGame, legalMoves, move } from '@2048/react/core'
import { screen } from '@testing-library/react'
import { describe, expect, test, vi } from 'vitest'
import { board, playOn } from '../../../core/test/boards'
import { button, mount, part } from '../../test/mount'

const wall = (row, column) => ({ row, column })
const RULES = { size: 5, merge: 'fibonacci', walls: [wall(0, 1), wall(2, 2)] }

test.each([
  ['props', RULES],
  ['defaultGame', { defaultGame: createGame(RULES) }],
  ['game', { game: createGame(RULES) }],
])('a restart inherits the walls and the rule of %s', (_, props) => {
  const onGameChange = vi.fn()
  mount({ ...props, onGameChange }).call('restart')
  expect(onGameChange.mock.lastCall[0].options).toMatchObject({ ...RULES, target: 2584 })
  expect(part('root').getAttributeNames()).toEqual(['data-2048'])
})

test('props that rule out what defaultGame passes on deal by themselves', () => {
  const view = mount({ size: 2, defaultGame: createGame(RULES) })
  view.call('restart')
  expect(view.game).toEqual(createGame({ size: 2, seed: view.game.options.seed }))
})

test('walls are compared by value, in any order', () => {
  const view = mount(RULES)
  view.play(3)
  const { game } = view
  view.update({ ...RULES, walls: [wall(2, 2), wall(0, 1)] })
  expect(view.game).toBe(game)
  view.update({ ...RULES, walls: [wall(2, 2)] })
  expect(view.game.moveCount).toBe(0)
})

test.each([
  [{ merge: 'equal', walls: [] }, '4,2048,0.1,2,0,null,null'],
  [{ merge: 'fibonacci' }, '4,2584,0.1,2,0,{"merge":"fibonacci"},null,null'],
  [
    { timeLimit: 9, merge: 'fibonacci', walls: [wall(1, 2)], powerUps: { swap: 1 }, moveLimit: 50 },
    '4,2584,0.1,2,0,{"moveLimit":50,"powerUps":{"swap":1},"walls":[{"row":1,"column":2}],"merge":"fibonacci","timeLimit":9},null,null',
  ],
])('%j is saved in its slot, and opens from it', (options, name) => {
  const view = mount({ storageKey: 'k', ...options })
  view.play(4)
  view.unmount()
  expect(Object.keys(localStorage)).toContain(`g2048:["k",${name}]:game`)
  expect(mount({ storageKey: 'k', ...options }).game).toEqual(view.game)
})

test.each([
  [RULES, { value: 4 }, /tiles\[0\].*Fibonacci number, but is 4/],
  [{}, { value: 1 }, /tiles\[0\].*power of two, but is 1/],
  [{}, { value: 0 }, /tiles\[0\] has a bad value/],
  [RULES, wall(0, 1), /tiles\[0\] is on a wall/],
])('a Game of %j is refused with a tile of %j', (options, damage, cause) => {
  vi.spyOn(console, 'error').mockImplementation(() => {})
  const sound = playOn(createGame({ ...options, seed: 1 }), 9)
  expect(mount({ game: sound }).game).toBe(sound)
  const [first, ...rest] = sound.tiles
  expect(() => mount({ game: { ...sound, tiles: [{ ...first, ...damage }, ...rest] } })).toThrow(
    cause,
  )
})

describe('a stuck board', () => {
  test.each([
    ['neighbours of Fibonacci', { merge: 'fibonacci', startGrid: board('2 8 3') }, 'swap remove'],
    ['equal Fibonacci tiles', { merge: 'fibonacci', startGrid: board('3 21 3') }, 'remove'],
    ['tiles walled in', { walls: [wall(0, 1), wall(0, 3)], startGrid: board('2 0 4 0 2') }, ''],
    ['a pair across a wall', { walls: [wall(0, 1)], startGrid: board('2 0 4 2') }, 'swap remove'],
    ['one turn left', { moveLimit: 1, startGrid: board('2 4 2') }, ''],
  ])('with %s is offered the power-ups that free it', (_, options, kinds) => {
    mount({ ...options, powerUps: { swap: 1, remove: 1 } })
    const offered = ['swap', 'remove'].filter((kind) =>
      screen.queryByRole('button', { name: new RegExp(kind, 'i') }),
    )
    expect([!!part('overlay'), offered.join(' ')]).toEqual([true, kinds])
  })

  test.each([
    [{ remove: 1 }, true],
    [{}, false],
  ])('with %j left is offered for Restore after Try again: %s', async (powerUps, isOffered) => {
    let game = createGame({ seed: 1, powerUps })
    while (!game.over) game = move(game, legalMoves(game)[0])
    const view = mount({ defaultGame: game })
    await view.user.click(button('Try again'))
    expect(!!part('restore')).toBe(isOffered)
  })
})
