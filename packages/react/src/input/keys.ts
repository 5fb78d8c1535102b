import type { Direction } from '@2048/core'

type Command = Direction | 'undo' | 'redo' | 'restart' | 'read'

/** Arrows by meaning, and WASD by place, so that it keeps its shape on every layout. */
const MOVES: Record<string, Direction | undefined> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  KeyW: 'up',
  KeyS: 'down',
  KeyA: 'left',
  KeyD: 'right',
}

const LETTERS: Record<string, Command | undefined> = {
  U: 'undo',
  Z: 'undo',
  Y: 'redo',
  R: 'restart',
  B: 'read',
}

/** What a key asks for. A key with a modifier is the browser's or the host's. */
export function commandOf(event: KeyboardEvent): Command | undefined {
  const { key, code = '' } = event
  if (event.ctrlKey || event.altKey || event.metaKey || event.shiftKey || event.isComposing) return
  // A layout without Latin letters gets the letter that the key has on a US keyboard.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.slice(3)
  return MOVES[key] ?? MOVES[code] ?? LETTERS[letter]
}
