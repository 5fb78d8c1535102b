import {
  useEffect,
  useRef,
  useState,
  type FocusEvent,
  type MouseEvent,
  type RefObject,
} from 'react'
import type { Surface } from '../page/surface'
import { useBeforePaint } from '../use-before-paint'
import { DIALOGS, holds } from './yielding'

/**
 * Focuses the board once for `autoFocus`. React runs effects again when it shows a game that
 * `<Activity>` or `<Suspense>` hid, and then the board takes back only a focus that the hiding cost it.
 */
export function useAutoFocus(board: RefObject<HTMLElement | null>, autoFocus: boolean): void {
  const wasAsked = useRef(false)
  const hadFocus = useRef(false)

  useEffect(() => {
    if (autoFocus && !wasAsked.current) board.current!.focus({ preventScroll: true })
    wasAsked.current = autoFocus
  }, [autoFocus, board])

  useBeforePaint(() => {
    const element = board.current!
    const { activeElement, body } = element.ownerDocument
    if (hadFocus.current && activeElement === body) element.focus({ preventScroll: true })
    return () => {
      hadFocus.current = element.matches(':focus')
    }
  }, [board])
}

/** The root's handlers, and what ends their watch. */
interface FocusKeeper {
  onFocus(event: FocusEvent): void
  onBlur(event: FocusEvent): void
  onClickCapture(event: MouseEvent): void
  stop(): void
}

function isUsable(element: Element): boolean {
  return (
    element.isConnected &&
    !element.matches(':disabled,dialog:not([open])') &&
    element.checkVisibility?.({ visibilityProperty: true }) !== false
  )
}

function isFocusLost({ ownerDocument: page }: Element): boolean {
  return page.activeElement === page.body
}

function createFocusKeeper(surface: Surface): FocusKeeper {
  let watched: { holder: Element; scope: Document; observer: MutationObserver } | undefined

  function stop(): void {
    watched?.observer.disconnect()
    watched = undefined
  }

  function check(): void {
    if (!watched) return
    const { holder, scope } = watched
    const hasFocus = holder.contains(scope.activeElement)
    if (!isUsable(holder)) {
      stop()
      if (hasFocus || isFocusLost(holder)) surface.focus()
    }
    // A press on a dialog's backdrop takes focus out of it just before it closes.
    else if (!hasFocus && !holder.matches(DIALOGS)) stop()
  }

  function watch(holder: Element | undefined): void {
    stop()
    if (!holder) return
    watched = {
      holder,
      scope: holder.getRootNode() as Document,
      observer: new MutationObserver(check),
    }
    // A control in a slot is hidden by a change in the board's tree, which is not its own.
    for (const node of [holder, surface.board ?? holder]) {
      watched.observer.observe(node.getRootNode(), {
        subtree: true,
        childList: true,
        attributes: true,
      })
    }
  }

  function dialogAround(element: Element): Element | undefined {
    const dialog = element.closest(DIALOGS)
    return dialog && !holds(dialog, surface.board) ? dialog : undefined
  }

  return {
    stop,
    onFocus({ target }) {
      watch(target === surface.board ? undefined : (dialogAround(target) ?? target))
    },
    onBlur({ relatedTarget }) {
      if (relatedTarget) watch(dialogAround(relatedTarget))
      // Chromium sends this while it is still removing the element.
      else queueMicrotask(check)
    },
    onClickCapture({ target, currentTarget }) {
      // Safari does not focus a clicked button.
      if ((target as Element).closest('button') && isFocusLost(currentTarget)) surface.focus()
    },
  }
}

/**
 * Gives focus to the board when a control in the game loses it by being disabled, hidden or removed,
 * or when a dialog that took it from the game closes. Otherwise it would fall to the body, and the
 * keys would go dead. Browsers send no event for most of these, so the page is watched meanwhile.
 */
export function useFocusKeeper(surface: Surface): Omit<FocusKeeper, 'stop'> {
  const [keeper] = useState(() => createFocusKeeper(surface))
  useBeforePaint(() => keeper.stop, [keeper])
  return keeper
}
