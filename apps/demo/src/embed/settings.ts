const SIDES = [2, 3, 4, 5, 6, 7, 8]
const CHARGES = [0, 1, 2, 3, 5]

/** All that each menu offers. An address can choose nothing else. */
export const CHOICES = {
  format: ['react', 'html'],
  rows: SIDES,
  columns: SIDES,
  target: [16, 64, 256, 512, 1024, 2048, 4096, 8192],
  fourChance: [0, 0.1, 0.25, 0.5, 1],
  moveLimit: [0, 10, 25, 50, 100, 250, 500],
  timeLimit: [0, 30, 60, 120, 180, 300, 600],
  swap: CHARGES,
  remove: CHARGES,
  earnedBy: [0, 64, 128, 256, 512],
  keyboard: ['focus', 'global', 'off'],
  keys: ['wasd', 'arrows', 'hjkl'],
  theme: ['auto', 'system', 'light', 'dark'],
  locale: ['en', 'ar', 'de', 'es', 'fr', 'hi', 'it', 'ja', 'ko', 'pt', 'ru', 'tr', 'zh'],
  height: [0, 240, 320, 400, 480],
} as const

export const COLOUR_NAMES = ['accent', 'board', 'cell', 'tile-2', 'tile-4'] as const
export const MAX_TEXT = 60
export const MAX_RADIUS = 32

export type ColourName = (typeof COLOUR_NAMES)[number]
export type MenuName = keyof typeof CHOICES
export type TextName = 'seed' | 'newGame'
export type SwitchName = 'allowUndo' | 'allowRestart' | 'readOnly' | 'save' | 'pad' | 'hint'

/** A limit, a count or a height of 0 means none. */
export type Settings = { [Name in MenuName]: (typeof CHOICES)[Name][number] } & Record<
  TextName,
  string
> &
  Record<SwitchName, boolean> & {
    /** Only the colours that were changed, by the end of their variable's name. */
    colours: Partial<Record<ColourName, string>>
    radius: number
  }

export const DEFAULTS: Settings = {
  format: 'react',
  rows: 4,
  columns: 4,
  target: 2048,
  fourChance: 0.1,
  moveLimit: 0,
  timeLimit: 0,
  swap: 0,
  remove: 0,
  earnedBy: 0,
  keyboard: 'focus',
  keys: 'wasd',
  theme: 'auto',
  locale: 'en',
  height: 0,
  seed: '',
  newGame: '',
  allowUndo: true,
  allowRestart: true,
  readOnly: false,
  save: false,
  pad: false,
  hint: false,
  colours: {},
  radius: 16,
}

/** What the element's one file does not hold. */
const REACT_ONLY = { hint: false, pad: false, locale: 'en' } as const

/** Whether a setting can do anything, given the others. */
export function applies(name: keyof Settings, settings: Settings): boolean {
  if (name === 'earnedBy') return settings.swap + settings.remove > 0
  return settings.format === 'react' || !(name in REACT_ONLY)
}

/** The settings that the board and the code show. The rest wait for a return to React. */
export function inForce(settings: Settings): Settings {
  return settings.format === 'html' ? { ...settings, ...REACT_ONLY } : settings
}
