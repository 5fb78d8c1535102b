import type { ReactElement } from 'react'
import { useLoadedFor } from './use-loaded-for'

/** On a busy machine Orca looks at it seconds after the page has loaded. */
const STAY_MS = 8000

/**
 * Holds focus from the exported HTML on, until the board takes it. Unless a widget has focus when a page
 * has loaded, Orca reads the page to its end and keeps the keys, wherever focus goes meanwhile.
 * A progress bar is such a widget, and has no use of its own for the game's keys.
 */
export function FocusHolder(): ReactElement | null {
  if (useLoadedFor(STAY_MS)) return null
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
