import type { Game2048Props } from '../types'

/** The host's own keys, as `KeyboardEvent.code`s. */
type OwnKeys = NonNullable<Game2048Props['keys']>

export type Command = keyof OwnKeys

/** W, A, S and D go by place, so that they keep their shape on every layout. */
const BY_PLACE: Record<string, Command | undefined> = {
  KeyW: 'up',
  KeyS: 'down',
  KeyA: 'left',
  KeyD: 'right',
  Numpad8: 'up',
  Numpad2: 'down',
  Numpad4: 'left',
  Numpad6: 'right',
}

/** These go by what the key says, under the code that it has on a US keyboard. */
const BY_MEANING: Record<string, Command | undefined> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  KeyU: 'undo',
  KeyZ: 'undo',
  KeyY: 'redo',
  KeyR: 'restart',
  KeyB: 'read',
}

/** The code of the key that says this on a US keyboard, for Latin letters and arrows. */
function usCodeOf(key: string): string | undefined {
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`
  return /^Arrow/.test(key) ? key : undefined
}

function ownCommandOf(code: string, own: OwnKeys): Command | undefined {
  return (Object.keys(own) as Command[]).find((command) => own[command]?.includes(code))
}

/** A key with a modifier is the browser's or the host's. */
export function isPlain(event: KeyboardEvent): boolean {
  return !(event.ctrlKey || event.altKey || event.metaKey || event.shiftKey || event.isComposing)
}

/** What a key asks for. */
export function commandOf(event: KeyboardEvent, own: OwnKeys = {}): Command | undefined {
  const meaning = usCodeOf(event.key)
  // A scripted event or an on-screen keyboard may give no code.
  const place = event.code || meaning || event.key
  // A layout without Latin letters gets the letter that the key has on a US keyboard.
  const defaults = [BY_PLACE[place], BY_MEANING[meaning ?? place]]
  return ownCommandOf(place, own) ?? defaults.find((command) => command && !own[command])
}

/** The codes that give a command, the host's own or what it has left of the defaults. */
export function codesOf(command: Command, own: OwnKeys = {}): readonly string[] {
  const defaults = { ...BY_MEANING, ...BY_PLACE }
  const isLeft = (code: string): boolean => defaults[code] === command && !ownCommandOf(code, own)
  return own[command] ?? Object.keys(defaults).filter(isLeft)
}
