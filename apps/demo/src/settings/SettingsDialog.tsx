import * as tileSets from '@2048/react/tile-sets'
import type { ReactElement } from 'react'
import { Dialog } from '../site/Dialog'
import { capitalised } from '../site/format'
import { Segments } from '../site/Segments'
import { Select } from '../site/Select'
import { settings, showsPad, TILE_SET_NAMES, TILE_SETS, type Settings } from './settings'
import styles from './settings.module.css'

function change<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
  settings.set({ ...settings.get(), [name]: value })
}

interface ChoiceProps<Name extends 'theme' | 'palette' | 'speed'> {
  name: Name
  label: string
  options: Settings[Name][]
}

function Choice<Name extends 'theme' | 'palette' | 'speed'>(
  props: ChoiceProps<Name>,
): ReactElement {
  const { name, label, options } = props
  return (
    <div className="field">
      <span aria-hidden>{label}</span>
      <Segments
        label={label}
        options={options}
        value={settings.use()[name]}
        textOf={capitalised}
        onChange={(value) => change(name, value)}
      />
    </div>
  )
}

interface SwitchProps {
  label: string
  about: string
  on: boolean
  onChange: (on: boolean) => void
}

function Switch({ label, about, on, onChange }: SwitchProps): ReactElement {
  return (
    <label className={styles.switch}>
      <span>
        {label} <span className="note">{about}</span>
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={on}
        onChange={(event) => onChange(event.target.checked)}
      />
    </label>
  )
}

interface SettingProps extends Pick<SwitchProps, 'label' | 'about'> {
  name: 'springy' | 'sound' | 'vibration' | 'hjkl' | 'pageKeys'
}

function Setting({ name, ...words }: SettingProps): ReactElement {
  return <Switch {...words} on={settings.use()[name]} onChange={(on) => change(name, on)} />
}

/** A set goes by its name and its first three tiles. */
function tileSetText(name: Settings['tileSet']): string {
  if (name === 'numbers') return 'Numbers'
  const first = tileSets[name].slice(0, 3).map((face) => face.text ?? face.name)
  return `${TILE_SET_NAMES[name]}: ${first.join(' ')} …`
}

export function SettingsDialog({ onClose }: { onClose: () => void }): ReactElement {
  const pad = showsPad.use()
  return (
    <Dialog title="Settings" className={styles.dialog} onClose={onClose}>
      <div className={styles.columns}>
        <div className={`stack ${styles.choices}`}>
          <Choice name="theme" label="Theme" options={['system', 'light', 'dark']} />
          <Choice name="palette" label="Colours" options={['cool', 'warm']} />
          <Choice name="speed" label="Animation" options={['off', 'fast', 'normal', 'slow']} />
          <Select
            label="Tiles"
            options={['numbers', ...TILE_SETS]}
            value={settings.use().tileSet}
            textOf={tileSetText}
            onChange={(name) => change('tileSet', name)}
          />
        </div>
        <div>
          <Setting name="springy" label="Springy tiles" about="They bounce into place." />
          <Setting name="sound" label="Sound" about="A note for each merge." />
          {'vibrate' in navigator && (
            <Setting name="vibration" label="Vibration" about="On a phone that can." />
          )}
          <Switch label="Arrow buttons" about="Play by tapping." on={pad} onChange={showsPad.set} />
          <Setting name="hjkl" label="H J K L" about="Slide left, down, up and right." />
          <Setting name="pageKeys" label="Page-wide keys" about="Or only in the game." />
        </div>
      </div>
    </Dialog>
  )
}
