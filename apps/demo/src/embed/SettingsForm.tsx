import type { ReactElement } from 'react'
import styles from './embed.module.css'
import { DEFAULTS, type ColourName, type Settings } from './settings'

const SIDES = [2, 3, 4, 5, 6, 7, 8]

const MENUS = [
  ['rows', 'Rows', SIDES],
  ['columns', 'Columns', SIDES],
  ['target', 'Winning tile', [16, 64, 256, 512, 1024, 2048, 4096, 8192]],
  ['fourChance', 'Chance of a 4', [0, 0.1, 0.25, 0.5, 1]],
  ['keyboard', 'Keyboard', ['focus', 'global', 'off']],
  ['theme', 'Theme', ['auto', 'light', 'dark']],
] as const

const TEXTS = [
  ['seed', 'Seed', 'Random'],
  ['newGame', 'Button text', 'New game'],
] as const

const SWITCHES = [
  ['allowUndo', 'Undo'],
  ['allowRestart', 'Restart'],
  ['readOnly', 'Read only'],
  ['save', 'Saving'],
  ['hint', 'Hint button'],
  ['pad', 'Direction pad'],
] as const

/** Each picker opens on the light theme's colour. */
const COLOURS: [ColourName, string, string][] = [
  ['accent', 'Accent', '#4f3fd0'],
  ['board', 'Board', '#d5dae8'],
  ['cell', 'Cell', '#c5cbdd'],
  ['tile-2', 'Tile 2', '#ffffff'],
  ['tile-4', 'Tile 4', '#d8f3e8'],
]

interface SettingsFormProps {
  settings: Settings
  onChange: (settings: Settings) => void
}

export function SettingsForm({ settings, onChange }: SettingsFormProps): ReactElement {
  const set = (name: keyof Settings, value: unknown): void =>
    onChange({ ...settings, [name]: value })
  return (
    <section className="card" aria-labelledby="options">
      <div className={styles.heading}>
        <h2 id="options">Options</h2>
        <button className="button" onClick={() => onChange(DEFAULTS)}>
          Reset
        </button>
      </div>
      <div className={styles.fields}>
        {MENUS.map(([name, label, choices]) => (
          <label key={name} className="field">
            {label}
            <select
              className="input"
              value={settings[name]}
              onChange={(event) => set(name, choices[event.target.selectedIndex])}
            >
              {choices.map((choice) => (
                <option key={choice}>{choice}</option>
              ))}
            </select>
          </label>
        ))}
        {TEXTS.map(([name, label, placeholder]) => (
          <label key={name} className="field">
            {label}
            <input
              className="input"
              placeholder={placeholder}
              maxLength={60}
              value={settings[name]}
              onChange={(event) => set(name, event.target.value)}
            />
          </label>
        ))}
        <label className="field">
          Corners
          <input
            type="range"
            max={32}
            value={settings.radius}
            onChange={(event) => set('radius', event.target.valueAsNumber)}
          />
        </label>
      </div>
      <div className={styles.switches}>
        {SWITCHES.map(([name, label]) => (
          <label key={name}>
            <input
              type="checkbox"
              checked={settings[name]}
              onChange={(event) => set(name, event.target.checked)}
            />
            {label}
          </label>
        ))}
      </div>
      <div className={styles.colours}>
        {COLOURS.map(([name, label, first]) => (
          <label key={name} className="field">
            {label}
            <input
              type="color"
              className="input"
              value={settings.colours[name] ?? first}
              onChange={(event) =>
                set('colours', { ...settings.colours, [name]: event.target.value })
              }
            />
          </label>
        ))}
      </div>
    </section>
  )
}
