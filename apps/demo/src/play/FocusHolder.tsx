import type { ReactElement } from 'react'

/**
 * Holds focus from the exported HTML on, until the board takes it. Unless a widget has focus when a page
 * has loaded, Orca reads the page to its end and keeps the keys, wherever focus goes meanwhile.
 * A progress bar is such a widget, and has no use of its own for the game's keys.
 */
export function FocusHolder(): ReactElement {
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
