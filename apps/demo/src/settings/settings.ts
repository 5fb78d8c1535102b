import { stored, type Stored } from '../site/stored'
import { SETTINGS_KEY } from './early'

/** The sets of `@2048/react/tile-sets`, which is loaded only when one is needed. */
export const TILE_SET_NAMES = {
  animals: 'Animals',
  fruit: 'Fruit',
  vehicles: 'Vehicles',
  elements: 'Elements',
  letters: 'Letters',
}

export type TileSetName = keyof typeof TILE_SET_NAMES

export const TILE_SETS = Object.keys(TILE_SET_NAMES) as TileSetName[]

/** The first of each is the default. */
const CHOICES = {
  theme: ['system', 'light', 'dark'],
  palette: ['cool', 'warm'],
  tileSet: ['numbers', ...TILE_SETS],
  speed: ['normal', 'off', 'fast', 'slow'],
  springy: [false, true],
  sound: [false, true],
  vibration: [false, true],
  hjkl: [false, true],
  pageKeys: [true, false],
} as const

export type Settings = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] }

function readSettings(json: unknown): Settings {
  const given: Record<string, unknown> = { ...(json as object) }
  const entries = Object.entries<readonly unknown[]>(CHOICES).map(([name, choices]) => [
    name,
    choices.includes(given[name]) ? given[name] : choices[0],
  ])
  return Object.fromEntries(entries) as Settings
}

export const settings: Stored<Settings> = stored(SETTINGS_KEY, readSettings)

export const showsPad: Stored<boolean> = stored('site:pad', (json) => json === true)
