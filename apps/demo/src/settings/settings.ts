import * as v from 'valibot'
import { oneOf } from '../site/json'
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

const isOn = (byDefault: boolean) => v.fallback(v.boolean(), byDefault)

const SettingsSchema = v.object({
  theme: oneOf(['system', 'light', 'dark']),
  palette: oneOf(['cool', 'warm']),
  tileSet: oneOf(['numbers', ...TILE_SETS]),
  speed: oneOf(['normal', 'off', 'fast', 'slow']),
  springy: isOn(false),
  sound: isOn(false),
  vibration: isOn(false),
  hjkl: isOn(false),
  pageKeys: isOn(true),
})

export type Settings = v.InferOutput<typeof SettingsSchema>

export const settings: Stored<Settings> = stored(
  SETTINGS_KEY,
  SettingsSchema,
  v.parse(SettingsSchema, {}),
)

export const showsPad: Stored<boolean> = stored('site:pad', v.boolean(), false)
