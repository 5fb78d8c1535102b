import type { ReactElement } from 'react'

/**
 * Holds focus from the exported HTML on, until the board takes it. Unless a widget has focus when a page
 * has loaded, Orca reads the page to its end and keeps the keys, wherever focus goes meanwhile.
 */
export function FocusHolder(): ReactElement {
  return (
    <div
      role="toolbar"
      aria-label="2048 game"
      aria-roledescription="loading"
      className="visually-hidden"
      tabIndex={-1}
      autoFocus
    />
  )
}
