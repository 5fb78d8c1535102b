import type { Direction } from '@2048/core'
import type { KeyboardEvent as ReactKeyboardEvent, RefObject } from 'react'
import { useGameContext, type GameContext } from '../bindings/context'
import type { Surface } from '../bindings/surface'
import { canKeepPlaying } from '../controller/actions'
import { listen } from '../listen'
import { describeBoard } from '../speech/describe'
import { useBeforePaint } from '../use-before-paint'
import { commandOf, isPlain } from './keys'
import { belongsElsewhere, isInView } from './yielding'

/** The games with `keyboard="global"`, the last one used first. They share the page's keys. */
let rivals: Surface[] = []

/** What a key does now, if anything. */
function actionOf(event: KeyboardEvent, context: GameContext): (() => void) | undefined {
  const { surface, getApi, announce, labels, keys, readOnly, allowRestart } = context
  const api = getApi()
  const target = event.composedPath()[0]
  const onBoard = target === surface.board
  const onPage = target === surface.board?.ownerDocument.body

  // On a button or a link, Enter and Space are that element's.
  if (!onBoard && !onPage && (event.key === 'Enter' || event.key === ' ')) return
  const goesOn = canKeepPlaying(context.controller.store.getState().state)
  if (event.key === 'Enter' && goesOn && !readOnly) return api.keepPlaying

  const command = commandOf(event, keys)
  if (command === 'read') return () => announce(describeBoard(api.game, labels))
  if (!command || readOnly || (command === 'restart' && !allowRestart)) return
  return () => {
    // Left on a button after a click, focus would turn a later Enter or Space into a second press.
    if (!onBoard && !onPage) surface.refocus()
    if (command === 'undo' || command === 'redo' || command === 'restart') api[command]()
    else api.move(command)
  }
}

function obey(event: KeyboardEvent, context: GameContext): void {
  if (event.defaultPrevented || !isPlain(event)) return
  const action = actionOf(event, context)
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
      const path = event.composedPath() as Element[]
      if (path.some((node) => node.matches?.('[data-2048=root]'))) return
      if (belongsElsewhere(event, surface.board)) return
      if (rivals.find(({ board }) => board && isInView(board)) === surface) obey(event, context)
    })
  })

  return ({ nativeEvent: event, currentTarget, target }) => {
    // React also sends us the keys of a host's portal, which is no part of the game on the page.
    const isOurs =
      currentTarget.contains(target as Node) || (target as Element).closest('[data-2048]')
    if (keyboard === 'off' || !isOurs) return
    if (!belongsElsewhere(event, surface.board)) obey(event, context)
  }
}

interface PickingActions {
  steer(direction: Direction): void
  pick(): void
  cancel(): void
}

const ARROWS: Record<string, Direction | undefined> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
}

const isDirection = (command?: string): command is Direction =>
  Object.values<string | undefined>(ARROWS).includes(command)

/** Takes the keys that pick tiles, while `layer` lies on the board. The game gets any other. */
export function usePickingKeys(
  layer: RefObject<HTMLElement | null>,
  { steer, pick, cancel }: PickingActions,
): void {
  const { surface, keys } = useGameContext('Board')

  useBeforePaint(() => {
    const board = layer.current!.parentElement!
    const game = board.closest('[data-2048=root]') ?? board

    function actionFor(event: KeyboardEvent): (() => void) | undefined {
      if (event.key === 'Escape') return cancel
      if (event.key === 'Enter' || event.key === ' ') {
        // On a button they are that button's. One that is held down still belongs to the last press.
        if (board.matches(':focus')) return event.repeat ? () => {} : pick
        return
      }
      const direction = ARROWS[event.key] ?? commandOf(event, keys)
      if (!isDirection(direction) || belongsElsewhere(event, board)) return
      return () => {
        surface.refocus()
        steer(direction)
      }
    }

    // First of all listeners, so that a dialog around the game does not take Escape for its own.
    return listen(
      board.ownerDocument.defaultView!,
      ['keydown'],
      (event: KeyboardEvent) => {
        const action = isPlain(event) && game.matches(':focus-within') && actionFor(event)
        if (!action) return
        event.preventDefault()
        event.stopPropagation()
        action()
      },
      { capture: true },
    )
  })
}
