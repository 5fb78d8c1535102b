import { valueOfLevel } from '@2048/react/core'
import { useEffect, useRef, type ComponentProps, type ReactElement } from 'react'
import { Select } from '../site/Select'
import { useMedia } from '../site/use-media'
import type { SettingsState } from './address'
import styles from './embed.module.css'
import { OWN_COLOURS } from './look'
import {
  applies,
  choicesOf,
  COLOUR_NAMES,
  MAX_TEXT,
  type ColourName,
  type MenuName,
  type Settings,
  type SwitchName,
  type TextName,
} from './settings'

/** No field is autocompleted: on Back, a browser would refill it, and it might disagree with the address. */
interface FieldProps<Name> {
  state: SettingsState
  name: Name
  label: string
}

interface MenuProps<Name extends MenuName> extends FieldProps<Name> {
  /** The text of a choice. */
  textOf?: (choice: Settings[Name]) => string
}

export function Menu<Name extends MenuName>(props: MenuProps<Name>): ReactElement {
  const { state, name, label, textOf } = props
  const { settings, set } = state
  return (
    <Select
      label={label}
      options={choicesOf(settings.merge)[name] as readonly unknown[] as Settings[Name][]}
      value={settings[name]}
      textOf={textOf}
      disabled={!applies(name, settings)}
      onChange={(choice) => set({ [name]: choice })}
    />
  )
}

export function Text(props: FieldProps<TextName> & { placeholder: string }): ReactElement {
  const { state, name, label, placeholder } = props
  return (
    <label className="field">
      {label}
      <input
        className="input"
        autoComplete="off"
        placeholder={placeholder}
        maxLength={MAX_TEXT}
        value={state.settings[name]}
        onChange={(event) => state.set({ [name]: event.target.value })}
      />
    </label>
  )
}

export function Switch({ state, name, label }: FieldProps<SwitchName>): ReactElement {
  return (
    <label>
      <input
        type="checkbox"
        autoComplete="off"
        disabled={!applies(name, state.settings)}
        checked={state.settings[name]}
        onChange={(event) => state.set({ [name]: event.target.checked })}
      />
      {label}
    </label>
  )
}

interface DraggedProps extends ComponentProps<'input'> {
  state: SettingsState
  label: string
  changesOf(value: string): Partial<Settings>
}

/** A slider or a colour picker: the board follows the drag, and the address waits for its end. */
export function Dragged({ state, label, changesOf, ...props }: DraggedProps): ReactElement {
  const ref = useRef<HTMLInputElement>(null)
  useEffect(() => {
    // React's onChange is the `input` event. The native `change` comes at the end of a drag.
    const input = ref.current!
    const settle = (): void => state.set(changesOf(input.value))
    input.addEventListener('change', settle)
    return () => input.removeEventListener('change', settle)
  })
  return (
    <label className="field">
      {label}
      <input
        {...props}
        ref={ref}
        autoComplete="off"
        onChange={(event) => state.preview(changesOf(event.target.value))}
      />
    </label>
  )
}

/** Each picker shows the colour that the live board has. */
export function ColourFields({ state }: { state: SettingsState }): ReactElement {
  const { colours, theme, merge } = state.settings
  const labels: Record<ColourName, string> = {
    accent: 'Accent',
    board: 'Board',
    cell: 'Cell',
    'tile-2': `Tile ${valueOfLevel(1, { merge })}`,
    'tile-4': `Tile ${valueOfLevel(2, { merge })}`,
  }
  const systemIsDark = useMedia('(prefers-color-scheme: dark)')
  const scheme = theme === 'dark' || (theme === 'system' && systemIsDark) ? 'dark' : 'light'
  return (
    <div className={styles.colours}>
      {COLOUR_NAMES.map((name) => (
        <Dragged
          key={name}
          state={state}
          label={labels[name]}
          type="color"
          className="input"
          value={colours[name] ?? OWN_COLOURS[name][scheme]}
          changesOf={(colour) => ({ colours: { ...colours, [name]: colour } })}
        />
      ))}
    </div>
  )
}
