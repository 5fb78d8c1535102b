import type { Game2048Props } from '@2048/react'
import { settings } from './settings'

const WITH_HJKL = {
  left: ['ArrowLeft', 'KeyA', 'Numpad4', 'KeyH'],
  down: ['ArrowDown', 'KeyS', 'Numpad2', 'KeyJ'],
  up: ['ArrowUp', 'KeyW', 'Numpad8', 'KeyK'],
  right: ['ArrowRight', 'KeyD', 'Numpad6', 'KeyL'],
}

/** The visitor's choices about keys, as props for a game. */
export function useKeyProps(): Pick<Game2048Props, 'keyboard' | 'keys'> {
  const { hjkl, pageKeys } = settings.use()
  return { keyboard: pageKeys ? 'global' : 'focus', keys: hjkl ? WITH_HJKL : undefined }
}
