import { Board2048, useGame2048 } from '@2048/react'
import { legalMoves } from '@2048/react/core'
import { act, render, screen } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { useLayoutEffect } from 'react'
import { board } from '../../core/test/boards'

export const NEAR_WIN = board('1024 1024 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0')
export const NEAR_LOSS = board('0 8 16 32 / 16 32 64 128 / 8 16 32 64 / 16 32 64 128')
export const NEAR_BOTH = board('1024 1024 8 16 / 8 16 32 64 / 16 32 64 128 / 32 64 128 256')
export const PAIR = board('4 4 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0')

export const button = (name) => screen.getByRole('button', { name })
export const part = (name) => document.querySelector(`[data-2048="${name}"]`)
export const spoken = () => screen.getByRole('status').textContent

/** The board as a screen reader finds it. */
export const tableGrid = () =>
  screen
    .getAllByRole('row')
    .map((row) => [...row.children].map((cell) => Number(cell.textContent) || 0))

/** Renders `Host` (a `Board2048` by default) with a window on its hook. */
export function mount(props = {}, { Host = Board2048, ...options } = {}) {
  const seen = {}
  function Probe() {
    const state = useGame2048()
    useLayoutEffect(() => {
      seen.state = state
    })
    return null
  }
  const tree = ({ children, ...rest }) => (
    <Host {...rest}>
      <Probe />
      {children}
    </Host>
  )
  const view = render(tree(props), options)
  const user = userEvent.setup()
  return {
    user,
    unmount: view.unmount,
    update: (next) => view.rerender(tree(next)),
    get state() {
      return seen.state
    },
    get game() {
      return seen.state.game
    },
    call: (action, ...args) => act(() => seen.state[action](...args)),
    /** Plays that many legal moves, one commit each. */
    play(moves) {
      for (let made = 0; made < moves; made++) {
        const choices = legalMoves(seen.state.game)
        act(() => seen.state.move(choices[made % choices.length]))
      }
    },
    press(keys) {
      document.querySelector('[data-2048="board"]').focus()
      return user.keyboard(keys)
    },
  }
}
