import { Board2048, useGame2048 } from '@2048/react'
import { createGame } from '@2048/react/core'
import { act } from '@testing-library/react'
import { StrictMode, useLayoutEffect } from 'react'
import { hydrateRoot } from 'react-dom/client'
import { renderToString } from 'react-dom/server'
import { expect, test, vi } from 'vitest'
import { mount, PAIR } from '../../test/mount'

const count = (parent, name) => parent.querySelectorAll(`[data-2048="${name}"]`).length

test.each([
  [{}, 0, 16],
  [{ size: 5 }, 0, 25],
  [{ seed: 1 }, 2, 16],
  [{ startGrid: PAIR }, 2, 16],
  [{ defaultGame: createGame({ size: 3 }) }, 2, 9],
  [{ game: createGame(), storageKey: 'k' }, 2, 16],
  [{ seed: 1, storageKey: 'k' }, 0, 16],
])('%j has %d tiles in its HTML, and hydrates cleanly', (props, tiles, cells) => {
  const tree = (
    <StrictMode>
      <Board2048 {...props} />
    </StrictMode>
  )
  const spies = [vi.spyOn(Math, 'random'), vi.spyOn(Storage.prototype, 'getItem')]
  const container = document.createElement('div')
  container.innerHTML = renderToString(tree)
  for (const spy of spies) expect(spy).not.toHaveBeenCalled()
  expect([count(container, 'tile'), count(container, 'cell')]).toEqual([tiles, cells])

  const error = vi.spyOn(console, 'error')
  const onRecoverableError = vi.fn()
  let root
  act(() => {
    root = hydrateRoot(container, tree, { onRecoverableError })
  })
  expect(count(container, 'tile')).toBe(2)
  expect(error).not.toHaveBeenCalled()
  expect(onRecoverableError).not.toHaveBeenCalled()
  act(() => root.unmount())
})

test('a startGrid without a seed draws one on mount', () => {
  const seed = () => mount({ startGrid: PAIR }).game.options.seed
  expect(seed()).not.toBe(seed())
})

test('until ready, an action does nothing', () => {
  function Eager() {
    const move = useGame2048((state) => state.move)
    useLayoutEffect(() => move('left'), [move])
    return null
  }
  const onGameChange = vi.fn()
  const view = mount({ startGrid: PAIR, onGameChange, children: <Eager /> })
  expect(view.game.moveCount).toBe(0)
  expect(onGameChange).not.toHaveBeenCalled()
})
