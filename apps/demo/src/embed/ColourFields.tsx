import { useSyncExternalStore, type ReactElement } from 'react'
import styles from './embed.module.css'
import { Dragged } from './fields'
import { OWN_COLOURS } from './look'
import { COLOUR_NAMES, type ColourName } from './settings'
import type { SettingsState } from './use-settings'

const LABELS: Record<ColourName, string> = {
  accent: 'Accent',
  board: 'Board',
  cell: 'Cell',
  'tile-2': 'Tile 2',
  'tile-4': 'Tile 4',
}

const DARK = '(prefers-color-scheme: dark)'

function watchSystem(onChange: () => void): () => void {
  const query = matchMedia(DARK)
  query.addEventListener('change', onChange)
  return () => query.removeEventListener('change', onChange)
}

/** Each picker shows the colour that the live board has. */
export function ColourFields({ state }: { state: SettingsState }): ReactElement {
  const { colours, theme } = state.settings
  const systemIsDark = useSyncExternalStore(
    watchSystem,
    () => matchMedia(DARK).matches,
    () => false,
  )
  const scheme = theme === 'dark' || (theme === 'system' && systemIsDark) ? 'dark' : 'light'
  return (
    <div className={styles.colours}>
      {COLOUR_NAMES.map((name) => (
        <Dragged
          key={name}
          state={state}
          label={LABELS[name]}
          type="color"
          className="input"
          value={colours[name] ?? OWN_COLOURS[name][scheme]}
          changesOf={(colour) => ({ colours: { ...colours, [name]: colour } })}
        />
      ))}
    </div>
  )
}
