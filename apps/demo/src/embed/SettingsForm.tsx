import type { ReactElement, ReactNode } from 'react'
import type { SettingsState } from './address'
import styles from './embed.module.css'
import { ColourFields, Dragged, Menu, Switch, Text } from './fields'
import { DEFAULTS, MAX_RADIUS } from './settings'

const KEYBOARDS = { focus: 'With focus', global: 'Whole page', off: 'Off' }
const KEYS = { wasd: 'Arrows, WASD', arrows: 'Arrows only', hjkl: 'Arrows, HJKL' }
const THEMES = { auto: 'As the page', system: 'As the system', light: 'Light', dark: 'Dark' }
const LANGUAGES = {
  en: 'English',
  ar: 'Arabic',
  de: 'German',
  es: 'Spanish',
  fr: 'French',
  hi: 'Hindi',
  it: 'Italian',
  ja: 'Japanese',
  ko: 'Korean',
  pt: 'Portuguese',
  ru: 'Russian',
  tr: 'Turkish',
  zh: 'Chinese',
}

const orNone = (count: number): string => (count ? String(count) : 'None')
const percent = (share: number): string => `${share * 100}%`

function duration(seconds: number): string {
  if (!seconds) return 'None'
  return seconds < 120 ? `${seconds} seconds` : `${seconds / 60} minutes`
}

function Group({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <fieldset className={styles.group}>
      <legend>{title}</legend>
      {children}
    </fieldset>
  )
}

export function SettingsForm(state: SettingsState): ReactElement {
  const { settings, refused, set } = state
  return (
    // A browser would otherwise refill the fields on Back, and they might disagree with the address.
    <form
      className="card"
      aria-labelledby="options"
      autoComplete="off"
      onSubmit={(event) => event.preventDefault()}
    >
      <div className={styles.heading}>
        <h2 id="options">Options</h2>
        <button
          type="button"
          className="button"
          onClick={() => set({ ...DEFAULTS, format: settings.format })}
        >
          Reset
        </button>
      </div>
      {refused.length > 0 && (
        <p className="problem" role="alert">
          {`This address has a value that is not on offer for: ${refused.join(', ')}. The default is shown instead.`}
        </p>
      )}
      <Group title="Rules">
        <div className={styles.fields}>
          <Menu state={state} name="rows" label="Rows" />
          <Menu state={state} name="columns" label="Columns" />
          <Menu state={state} name="target" label="Winning tile" />
          <Menu state={state} name="fourChance" label="Chance of a 4" say={percent} />
          <Menu state={state} name="moveLimit" label="Move limit" say={orNone} />
          <Menu state={state} name="timeLimit" label="Time limit" say={duration} />
          <Menu state={state} name="swap" label="Swaps" say={orNone} />
          <Menu state={state} name="remove" label="Removals" say={orNone} />
          <Menu
            state={state}
            name="earnedBy"
            label="Earned back by"
            say={(tile) => (tile ? `Making ${tile}` : 'Nothing')}
          />
          <Text state={state} name="seed" label="Seed" placeholder="Random" />
        </div>
      </Group>
      <Group title="Controls">
        <div className={styles.fields}>
          <Menu state={state} name="keyboard" label="Keyboard" say={(mode) => KEYBOARDS[mode]} />
          <Menu state={state} name="keys" label="Keys" say={(keys) => KEYS[keys]} />
          <Text state={state} name="newGame" label="Button text" placeholder="New game" />
        </div>
        <div className={styles.switches}>
          <Switch state={state} name="allowUndo" label="Undo" />
          <Switch state={state} name="allowRestart" label="Restart" />
          <Switch state={state} name="readOnly" label="Read only" />
          <Switch state={state} name="save" label="Saving" />
          <Switch state={state} name="hint" label="Hint button" />
          <Switch state={state} name="pad" label="Direction pad" />
        </div>
      </Group>
      <Group title="Look">
        <div className={styles.fields}>
          <Menu state={state} name="theme" label="Theme" say={(theme) => THEMES[theme]} />
          <Menu state={state} name="locale" label="Language" say={(code) => LANGUAGES[code]} />
          <Menu
            state={state}
            name="height"
            label="Height"
            say={(pixels) => (pixels ? `Fit ${pixels} px` : 'Automatic')}
          />
          <Dragged
            state={state}
            label="Corners"
            type="range"
            max={MAX_RADIUS}
            value={settings.radius}
            changesOf={(radius) => ({ radius: Number(radius) })}
          />
        </div>
        <ColourFields state={state} />
      </Group>
    </form>
  )
}
