import type { Direction } from '@2048/core'
import { useRef, type KeyboardEvent as ReactKeyboardEvent, type RefObject } from 'react'
import { useGameContext, type GameContext } from '../page/context'
import { canKeepPlaying } from '../controller/actions'
import { listen } from '../listen'
import { describeBoard } from '../speech/describe'
import { useBeforePaint } from '../use-before-paint'
import { commandOf, isPlain } from './keys'
import { belongsElsewhere, holds, isInView } from './yielding'

const ROOT = '[data-2048=root]'

/** A game with `keyboard="global"`. */
interface Rival {
  root: HTMLElement
  context: RefObject<GameContext>
}

/** They share their page's keys. The last one used is first. */
let rivals: Rival[] = []

/** What a key would do in a game now, if anything. */
function actionOf(event: KeyboardEvent, context: GameContext): (() => void) | undefined {
  if (event.defaultPrevented || !isPlain(event)) return
  const { surface, getApi, announce, labels, keys, readOnly, allowRestart } = context
  const api = getApi()
  const onControl = !(event.composedPath()[0] as Element).matches?.('body,[data-2048=board]')

  // On a button or a link, Enter and Space are that element's.
  if (onControl && (event.key === 'Enter' || event.key === ' ')) return
  const goesOn = canKeepPlaying(context.controller.store.getState().state)
  if (event.key === 'Enter' && goesOn && !readOnly) return api.keepPlaying

  const command = commandOf(event, keys)
  if (command === 'read') return () => announce(describeBoard(api.game, labels))
  if (!command || readOnly || (command === 'restart' && !allowRestart)) return
  return () => {
    // Left on a button after a click, focus would turn a later Enter or Space into a second press.
    if (onControl) surface.refocus()
    if (command === 'undo' || command === 'redo' || command === 'restart') api[command]()
    else api.move(command)
  }
}

/** Whether a player can see the game. One that has no `Board` shows whatever its host draws in it. */
function isSeen({ root, context }: Rival): boolean {
  const { board } = context.current.surface
  return (board ? [board] : [root, ...root.children]).some(isInView)
}

/** The first of a page's global games that has a use for a key which nothing else took. */
function takerOf(event: KeyboardEvent, page: Document): Rival | undefined {
  const games = rivals.filter(({ root }) => root.ownerDocument === page)
  // A game leaves to the others only the keys that it has no use for, and only if it is global too.
  const pressedRoot = (event.composedPath() as Element[]).find((node) => node.matches?.(ROOT))
  const pressedIn = games.find(({ root }) => root === pressedRoot)
  if (pressedRoot && !pressedIn) return

  return games.find((game) => {
    const { root, context } = pressedIn ?? game
    return (
      actionOf(event, game.context.current) &&
      !belongsElsewhere(event, context.current.surface.board ?? root) &&
      isSeen(game)
    )
  })
}

/** Hears the page's keys if the host chose that, and returns the root's own key handler. */
export function useKeyboard(
  context: GameContext,
  root: RefObject<HTMLElement | null>,
): (event: ReactKeyboardEvent) => void {
  const { surface, keyboard, readOnly } = context
  const isGlobal = keyboard === 'global' && !readOnly
  const latest = useRef(context)

  useBeforePaint(() => {
    if (!isGlobal) return
    const rival = { root: root.current!, context: latest }
    const others = (): Rival[] => rivals.filter((other) => other !== rival)
    rivals.push(rival)
    const stop = listen(root.current!, ['focusin', 'pointerdown'], () => {
      rivals = [rival, ...others()]
    })
    return () => {
      rivals = others()
      stop()
    }
  }, [isGlobal, root])

  useBeforePaint(() => {
    latest.current = context
    if (!isGlobal) return
    const page = root.current!.ownerDocument
    // On the window, so that every handler of the host's has had its turn.
    return listen(page.defaultView!, ['keydown'], (event: KeyboardEvent) => {
      if (takerOf(event, page)?.context !== latest) return
      const action = actionOf(event, context)!
      event.preventDefault()
      action()
    })
  })

  return (reactEvent) => {
    const { nativeEvent: event, currentTarget, target } = reactEvent
    // React also sends us the keys of a host's portal, which is no part of the game on the page.
    const isOurs =
      holds(currentTarget, target as Node) || (target as Element).closest('[data-2048]')
    const action = keyboard !== 'off' && isOurs && actionOf(event, context)
    if (!action || belongsElsewhere(event, surface.board ?? currentTarget)) return
    event.preventDefault()
    // A page that turns on arrows may ignore that. React may itself listen on the document, so the
    // other listeners there are stopped too.
    reactEvent.stopPropagation()
    event.stopImmediatePropagation()
    action()
  }
}

interface PickingActions {
  steer(direction: Direction): void
  pick(): void
  cancel(): void
}

const isDirection = (command?: string): command is Direction =>
  ['up', 'down', 'left', 'right'].includes(command!)

/** Takes the keys that pick tiles, while `layer` lies on the board. The game gets any other. */
export function usePickingKeys(
  layer: RefObject<HTMLElement | null>,
  { steer, pick, cancel }: PickingActions,
): void {
  const { surface, keys, keyboard } = useGameContext('Board')

  useBeforePaint(() => {
    const board = layer.current!.parentElement!
    const game = board.closest(ROOT) ?? board

    function actionFor(event: KeyboardEvent): (() => void) | undefined {
      const hasFocus = game.matches(':focus-within')
      // A click beside the game leaves the focus on the body, or on a dialog around the game.
      if (!hasFocus && !holds(event.composedPath()[0] as Node, board)) return
      if (event.key === 'Escape') return cancel
      if (!hasFocus && keyboard !== 'global') return
      if (event.key === 'Enter' || event.key === ' ') {
        // On a button they are that button's. One that is held down still belongs to the last press.
        if (!hasFocus || board.matches(':focus')) return event.repeat ? () => {} : pick
        return
      }
      // The arrows steer even if the host has given the moves other keys.
      const direction = commandOf(event, event.key.startsWith('Arrow') ? {} : keys)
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
        const action = isPlain(event) && actionFor(event)
        if (!action) return
        event.preventDefault()
        event.stopPropagation()
        action()
      },
      { capture: true },
    )
  })
}
