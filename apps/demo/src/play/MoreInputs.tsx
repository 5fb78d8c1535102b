// The ways to play that the site adds to the package's keys and swipes.
import type { GameApi } from '@2048/react'
import { useEffect } from 'react'
import { settings } from '../settings/settings'
import { useWindowEvent } from '../site/use-window-event'
import { watchGamepads, type Command } from './gamepad'

function obey(api: GameApi, command: Command): void {
  if (document.querySelector('dialog[open]')) return
  if (command === 'undo' || command === 'redo') api[command]()
  else if (command !== 'confirm') api.move(command)
  else if (api.game.over) api.restart()
  else api.keepPlaying()
}

/** Ctrl or Command with Z undoes. With Shift, or with Y, it redoes. */
function shortcutOf(event: KeyboardEvent): Command | undefined {
  const { ctrlKey, metaKey, altKey, shiftKey, key, code, target } = event
  const isHeard = settings.get().pageKeys || !!(target as Element).closest('[data-main-game]')
  if (!(ctrlKey || metaKey) || altKey || !isHeard) return
  // A layout without Latin letters has these shortcuts on the keys where QWERTY has them.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace('Key', '')
  if (letter === 'Z') return shiftKey ? 'redo' : 'undo'
  if (letter === 'Y' && ctrlKey) return 'redo'
}

export function MoreInputs({ api }: { api: GameApi }): null {
  useEffect(() => watchGamepads((command) => obey(api, command)), [api])
  useWindowEvent('keydown', (event) => {
    const command = !event.defaultPrevented && shortcutOf(event)
    if (!command) return
    event.preventDefault()
    obey(api, command)
  })
  return null
}
