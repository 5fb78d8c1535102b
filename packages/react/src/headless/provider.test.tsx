import { createGame, hasAllTurns, legalMoves } from '@2048/react/core'
import { GameProvider, saveTo, useGame2048 } from '@2048/react/headless'
import { render } from '@testing-library/react'
import { expect, test, vi } from 'vitest'
import { mount, PAIR } from '../../test/mount'
import { pass, server } from '../../test/storage'

test('it renders no element, and its hooks and callbacks play the game', () => {
  const onGameChange = vi.fn()
  const view = mount({ startGrid: PAIR, onGameChange }, { Host: GameProvider })
  view.call('move', 'left')
  view.call('focus')
  expect(view.state).toMatchObject({ ready: true, best: 8, saveStatus: 'off', otherCopies: [] })
  expect(onGameChange.mock.calls).toEqual([[view.game, { type: 'move' }]])
  expect(document.body.innerHTML).toBe('<div></div>')
})

test('saveTo shares a save with storageKey', () => {
  const first = mount({ saving: saveTo('arcade') }, { Host: GameProvider })
  first.play(5)
  first.unmount()
  expect(mount({ storageKey: 'arcade' }).game).toEqual(first.game)
})

test('an inline saveTo reopens nothing, and another name opens another game', async () => {
  vi.useFakeTimers()
  const account = server()
  const saving = (name) => saveTo(name, account.adapter())
  const view = mount({ saving: saving('inline') }, { Host: GameProvider })
  await pass(1000)
  view.play(3)
  await pass(1000)
  const { game } = view
  account.calls.length = 0
  view.update({ saving: saving('inline') })
  await pass(1000)
  expect([view.game === game, account.calls]).toEqual([true, []])
  view.update({ saving: saving('another') })
  await pass(1000)
  expect(view.state).toMatchObject({ ready: true, game: { moveCount: 0 } })
})

test('a controlled game is proposed, as in Game2048', () => {
  const game = createGame()
  const onGameChange = vi.fn()
  const view = mount({ game, onGameChange }, { Host: GameProvider })
  view.call('move', legalMoves(game)[0])
  expect([view.game, hasAllTurns(onGameChange.mock.calls[0][0], game)]).toEqual([game, true])
})

test('a hook outside a game says where it belongs', () => {
  vi.spyOn(console, 'error').mockImplementation(() => {})
  const Stray = () => void useGame2048()
  expect(() => render(<Stray />)).toThrow(/useGame2048 must be used inside .*<GameProvider>/)
})
