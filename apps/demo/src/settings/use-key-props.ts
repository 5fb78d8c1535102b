import type { Game2048Props } from '@2048/react'
import { settings } from './settings'

const WITH_HJKL = {
  left: ['ArrowLeft', 'KeyA', 'Numpad4', 'KeyH'],
  down: ['ArrowDown', 'KeyS', 'Numpad2', 'KeyJ'],
  up: ['ArrowUp', 'KeyW', 'Numpad8', 'KeyK'],
  right: ['ArrowRight', 'KeyD', 'Numpad6', 'KeyL'],
}

type KeyProps = Pick<Game2048Props, 'keyboard' | 'keys'> & { 'data-main-game': true }

/** The visitor's choices about keys, as props for the one game that a page is about. */
export function useKeyProps(): KeyProps {
  const { hjkl, pageKeys } = settings.use()
  return {
    keyboard: pageKeys ? 'global' : 'focus',
    keys: hjkl ? WITH_HJKL : undefined,
    'data-main-game': true,
  }
}

/** Focuses the board of the game that has the props of `useKeyProps`, if the page has one. */
export function focusMainBoard(): void {
  document.querySelector<HTMLElement>('[data-main-game] [data-2048="board"]')?.focus()
}
