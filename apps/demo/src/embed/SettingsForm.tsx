import { valueOfLevel } from '@2048/react/core'
import type { ReactElement, ReactNode } from 'react'
import { useKeptGames, useMadeGames } from '../made/kept-games'
import { titleOf } from '../made/made-game'
import { TILE_SET_NAMES } from '../settings/settings'
import { Button } from '../site/Button'
import { Card } from '../site/Card'
import { pathTo } from '../site/paths'
import { Problem } from '../site/Problem'
import { Select } from '../site/Select'
import type { SettingsState } from './address'
import { BoardFields } from './BoardFields'
import styles from './embed.module.css'
import { ColourFields, Dragged, Menu, Switch, Text } from './fields'
import {
  DEFAULTS,
  isMade,
  madeTiles,
  MAX_RADIUS,
  withMade,
  withRule,
  type Settings,
} from './settings'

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

/** Numbers, a built-in set, or a game made in this browser, which brings its board too. */
function TilesMenu({ settings, set }: SettingsState): ReactElement {
  const games = useMadeGames()
  const { status } = useKeptGames()
  const madeOf = (tiles: string) => games.find(({ id }) => madeTiles(id) === tiles)
  const isMissing = isMade(settings.tiles) && !madeOf(settings.tiles)
  const names: Record<string, string> = {
    numbers: 'Numbers',
    ...TILE_SET_NAMES,
    ...Object.fromEntries(games.map((game) => [madeTiles(game.id), titleOf(game)])),
  }

  function choose(tiles: string): void {
    const made = madeOf(tiles)
    set(made ? withMade(settings, made) : { tiles })
  }

  return (
    <>
      <div className={`row ${styles.tiles}`}>
        <Select
          label="Tiles"
          options={Object.keys(names)}
          value={settings.tiles}
          textOf={(tiles) => names[tiles] ?? 'A made game'}
          onChange={choose}
        />
        <a className="button link" href={pathTo('/make/')}>
          Make your own
        </a>
      </div>
      {status !== 'loading' && isMissing && (
        <Problem>
          These tiles were made in another browser, or deleted. Open the game’s file under “Make
          your own”.
        </Problem>
      )}
    </>
  )
}

interface SettingsFormProps {
  state: SettingsState
  /** The settings as they apply. The state keeps the others, for when they apply again. */
  shown: Settings
}

export function SettingsForm({ state: chosen, shown }: SettingsFormProps): ReactElement {
  const { settings, refused, set } = chosen
  const state = { ...chosen, settings: shown }

  function reset(): void {
    // So that the browser's Back brings the options back.
    history.pushState(history.state, '', location.href)
    set({ ...DEFAULTS, format: settings.format })
  }

  return (
    <Card title="Options" aside={<Button onClick={reset}>Reset</Button>}>
      {refused.length > 0 && (
        <Problem>
          {`This address has a value that is not on offer for: ${refused.join(', ')}. The default is shown instead.`}
        </Problem>
      )}
      <Group title="Board">
        <BoardFields
          board={settings}
          onChange={({ rows, columns, merge, walls }) =>
            set({ ...withRule(settings, merge), rows, columns, walls })
          }
        />
      </Group>
      <Group title="Rules">
        <div className={styles.fields}>
          <Menu state={state} name="target" label="Winning tile" />
          <Menu
            state={state}
            name="fourChance"
            label={`Chance of a ${valueOfLevel(2, { merge: settings.merge })}`}
            textOf={percent}
          />
          <Menu state={state} name="moveLimit" label="Move limit" textOf={orNone} />
          <Menu state={state} name="timeLimit" label="Time limit" textOf={duration} />
          <Menu state={state} name="swap" label="Swaps" textOf={orNone} />
          <Menu state={state} name="remove" label="Removals" textOf={orNone} />
          <Menu
            state={state}
            name="earnedBy"
            label="Earned back by"
            textOf={(tile) => (tile ? `Making ${tile}` : 'Nothing')}
          />
          <Text state={state} name="seed" label="Seed" placeholder="Random" />
        </div>
      </Group>
      <Group title="Controls">
        <div className={styles.fields}>
          <Menu state={state} name="keyboard" label="Keyboard" textOf={(mode) => KEYBOARDS[mode]} />
          <Menu state={state} name="keys" label="Keys" textOf={(keys) => KEYS[keys]} />
          <Text state={state} name="newGame" label="Button text" placeholder="New game" />
        </div>
        <div className={styles.switches}>
          <Switch state={state} name="allowUndo" label="Undo" />
          <Switch state={state} name="allowRestart" label="Restart" />
          <Switch state={state} name="readOnly" label="Read only" />
          <Switch state={state} name="save" label="Saving" />
          <Switch state={state} name="hint" label="Hint button" />
          <Switch state={state} name="pad" label="Direction pad" />
          <Switch state={state} name="ladder" label="Tile ladder" />
          <Switch state={state} name="share" label="Share button" />
        </div>
      </Group>
      <Group title="Look">
        <TilesMenu {...chosen} />
        <div className={styles.fields}>
          <Menu state={state} name="theme" label="Theme" textOf={(theme) => THEMES[theme]} />
          <Menu state={state} name="locale" label="Language" textOf={(code) => LANGUAGES[code]} />
          <Menu
            state={state}
            name="height"
            label="Height"
            textOf={(pixels) => (pixels ? `Fit ${pixels} px` : 'Automatic')}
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
    </Card>
  )
}
