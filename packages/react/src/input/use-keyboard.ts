import { type KeyboardEvent as ReactKeyboardEvent, type RefObject } from 'react'
import { listen } from '../listen'
import { describeBoard } from '../speech/describe'
import type { GameContext } from '../bindings/context'
import type { Surface } from '../bindings/surface'
import { useBeforePaint } from '../use-before-paint'
import { commandOf } from './keys'
import { belongsElsewhere, isInView } from './yielding'

/** The games with `keyboard="global"`, the last one used first. They share the page's keys. */
let rivals: Surface[] = []

function obey(event: KeyboardEvent, context: GameContext): void {
  const { surface, getApi, announce, labels, readOnly, allowRestart } = context
  const view = getApi()
  const command = commandOf(event)
  const target = event.composedPath()[0] as HTMLElement
  let action: (() => void) | false

  if (command === 'read') {
    action = () => announce(describeBoard(view.game, labels))
  } else if (readOnly) action = false
  else if (!command) {
    // On a button or a link, Enter is that element's.
    const isFree = target === surface.board || target === surface.board?.ownerDocument.body
    action = event.key === 'Enter' && isFree && view.paused && view.keepPlaying
  } else if (command === 'restart') action = allowRestart && view.restart
  else if (command === 'undo' || command === 'redo') action = view[command]
  else {
    // Left on New game after a click, focus would turn a later Enter or Space into a restart.
    if (target.matches?.('button[data-2048]')) surface.focus()
    action = () => view.move(command)
  }

  if (!action) return
  event.preventDefault()
  action()
}

/** Hears the page's keys if the host chose that, and returns the root's own key handler. */
export function useKeyboard(
  context: GameContext,
  root: RefObject<HTMLElement | null>,
): (event: ReactKeyboardEvent) => void {
  const { surface, keyboard, readOnly } = context
  const isGlobal = keyboard === 'global' && !readOnly

  useBeforePaint(() => {
    if (!isGlobal) return
    const others = (): Surface[] => rivals.filter((rival) => rival !== surface)
    rivals.push(surface)
    const stop = listen(
      root.current!,
      ['focusin', 'pointerdown'],
      () => (rivals = [surface, ...others()]),
    )
    return () => {
      rivals = others()
      stop()
    }
  }, [isGlobal, surface, root])

  useBeforePaint(() => {
    if (!isGlobal) return
    // On the window, so that every handler of the host's has had its turn.
    return listen(root.current!.ownerDocument.defaultView!, ['keydown'], (event: KeyboardEvent) => {
      // A key pressed in a game was that game's to take or leave.
      const inAGame = (event.target as Element).closest?.('[data-2048=root]')
      if (inAGame || event.defaultPrevented || belongsElsewhere(event, surface.board)) return
      if (rivals.find(({ board }) => board && isInView(board)) === surface) obey(event, context)
    })
  })

  return ({ nativeEvent: event, currentTarget, target }) => {
    // React also sends us the keys of a host's portal, which is no part of the game on the page.
    const isOurs =
      currentTarget.contains(target as Node) || (target as Element).closest('[data-2048]')
    if (keyboard === 'off' || !isOurs || event.defaultPrevented) return
    if (!belongsElsewhere(event, surface.board)) obey(event, context)
  }
}
