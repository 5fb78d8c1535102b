// How focus gets to the board, so that a screen reader names it and hands it the arrows and letters.
import { useGame2048 } from '@2048/react'
import { useEffect, useState, type ReactElement } from 'react'

/** Orca says nothing of focus that moves before the browser has told it that the page has loaded. */
const SETTLING_MS = 500
/** On a busy machine Orca looks at the holder seconds after the page has loaded. */
const HOLDING_MS = 5000

/** Whether the page finished loading `ms` ago or more. */
function useLoadedFor(ms: number): boolean {
  const [passed, setPassed] = useState(false)
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>
    const wait = (): void => void (timer = setTimeout(() => setPassed(true), ms))
    if (document.readyState === 'complete') wait()
    else addEventListener('load', wait)
    return () => {
      clearTimeout(timer)
      removeEventListener('load', wait)
    }
  }, [ms])
  return passed
}

/**
 * Holds focus from the exported HTML on, until the board takes it. Unless a widget has focus when a
 * page has loaded, Orca reads the page to its end and keeps the keys, wherever focus goes meanwhile.
 * A progress bar is such a widget, and has no use of its own for the game's keys.
 */
export function FocusHolder(): ReactElement | null {
  if (useLoadedFor(HOLDING_MS)) return null
  return (
    <div
      role="progressbar"
      aria-label="Loading the game"
      className="visually-hidden"
      tabIndex={-1}
      autoFocus
    />
  )
}

/** Whether a board may take focus yet. */
export function useFocusSettled(): boolean {
  return useLoadedFor(SETTLING_MS)
}

/** Focus is nowhere, with the `FocusHolder`, or on the mode that has just been chosen. */
function isFocusFree(): boolean {
  const { activeElement, body } = document
  return (
    activeElement === body || !!activeElement?.matches('[role=progressbar], .segments > button')
  )
}

/** Focuses a new board once it `mayTake` focus, unless the player has put focus elsewhere. */
export function useBoardFocus(mayTake: boolean): void {
  const ready = useGame2048((state) => state.ready)
  const focus = useGame2048((state) => state.focus)
  useEffect(() => {
    if (mayTake && ready && isFocusFree()) focus()
  }, [mayTake, ready, focus])
}
