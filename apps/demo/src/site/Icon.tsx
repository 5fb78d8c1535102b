import type { ReactElement } from 'react'

const PATHS = {
  bulb: 'M9 18h6m-5 3h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z',
  close: 'M6 6l12 12M18 6 6 18',
  delete: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  down: 'M5 9l7 7 7-7',
  flame: 'M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2-5 0 2 1 3 2 3 0-4 0-7 2-10z',
  grip: 'M9 6h.01M15 6h.01M9 12h.01M15 12h.01M9 18h.01M15 18h.01',
  left: 'M15 5l-7 7 7 7',
  more: 'M4 12a1 1 0 1 0 0-.01M11 12a1 1 0 1 0 0-.01M18 12a1 1 0 1 0 0-.01',
  picture: 'M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15 9h.01',
  redo: 'M15 14l5-5-5-5M20 9H10a5 5 0 0 0 0 11h3',
  right: 'M9 5l7 7-7 7',
  settings: 'M3 7h10m6 0h2M3 17h2m6 0h10M13 7a3 3 0 1 0 0-.01M5 17a3 3 0 1 0 0-.01',
  star: 'm12 3 2.8 5.8 6.2.9-4.5 4.4 1.1 6.3L12 17.4l-5.6 3 1.1-6.3L3 9.7l6.2-.9z',
  undo: 'M9 14 4 9l5-5M4 9h10a5 5 0 0 1 0 11h-3',
  up: 'M5 15l7-7 7 7',
}

export type IconName = keyof typeof PATHS

export function Icon({ name, size = 20 }: { name: IconName; size?: number }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" width={size} height={size} aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  )
}
