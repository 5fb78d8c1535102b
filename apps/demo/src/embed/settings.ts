import type { TileSet } from '@2048/react'
import * as tileSets from '@2048/react/tile-sets'
import { MERGES, SIDES, USUAL_RULES, type BoardRules, type Merge } from '../made/board-rules'
import { targetOf, tileSetOf, type MadeGame } from '../made/made-game'
import { TILE_SETS } from '../settings/settings'

const CHARGES = [0, 1, 2, 3, 5]

/** All that each menu offers under the usual rule. An address can choose nothing else. */
export const CHOICES = {
  format: ['react', 'html'],
  rows: SIDES,
  columns: SIDES,
  merge: Object.keys(MERGES) as Merge[],
  target: [16, 64, 256, 512, 1024, 2048, 4096, 8192] as number[],
  fourChance: [0, 0.1, 0.25, 0.5, 1],
  moveLimit: [0, 10, 25, 50, 100, 250, 500],
  timeLimit: [0, 30, 60, 120, 180, 300, 600],
  swap: CHARGES,
  remove: CHARGES,
  earnedBy: [0, 64, 128, 256, 512] as number[],
  keyboard: ['focus', 'global', 'off'],
  keys: ['wasd', 'arrows', 'hjkl'],
  theme: ['auto', 'system', 'light', 'dark'],
  locale: ['en', 'ar', 'de', 'es', 'fr', 'hi', 'it', 'ja', 'ko', 'pt', 'ru', 'tr', 'zh'],
  height: [0, 240, 320, 400, 480],
} as const

/** The menus of tiles. A choice stands for the one at its place in another rule's menu. */
const TILE_MENUS: Record<Merge, Pick<typeof CHOICES, 'target' | 'earnedBy'>> = {
  equal: { target: CHOICES.target, earnedBy: CHOICES.earnedBy },
  fibonacci: {
    target: [21, 89, 377, 610, 987, 2584, 4181, 6765],
    earnedBy: [0, 55, 144, 233, 610],
  },
}

export function choicesOf(merge: Merge): typeof CHOICES {
  return { ...CHOICES, ...TILE_MENUS[merge] }
}

export const COLOUR_NAMES = ['accent', 'board', 'cell', 'tile-2', 'tile-4'] as const
export const MAX_TEXT = 60
export const MAX_RADIUS = 32

export type ColourName = (typeof COLOUR_NAMES)[number]
export type MenuName = keyof typeof CHOICES
export type TextName = 'seed' | 'newGame'
export type SwitchName =
  'allowUndo' | 'allowRestart' | 'readOnly' | 'save' | 'pad' | 'hint' | 'ladder' | 'share'

/** A limit, a count or a height of 0 means none. */
export type Settings = { [Name in MenuName]: (typeof CHOICES)[Name][number] } & Record<
  TextName,
  string
> &
  Record<SwitchName, boolean> &
  BoardRules & {
    /** `numbers`, the name of a built-in set, or `made-` and the id of a game of this browser. */
    tiles: string
    /** Only the colours that were changed, by the end of their variable's name. */
    colours: Partial<Record<ColourName, string>>
    radius: number
  }

export const DEFAULTS: Settings = {
  format: 'react',
  ...USUAL_RULES,
  tiles: 'numbers',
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
  ladder: false,
  share: false,
  colours: {},
  radius: 16,
}

/** The settings under another rule, with the nearest tiles that it has. */
export function withRule(settings: Settings, merge: Merge): Settings {
  const [from, to] = [TILE_MENUS[settings.merge], TILE_MENUS[merge]]
  const counterpart = (name: keyof typeof to): number =>
    to[name][from[name].indexOf(settings[name])]!
  return { ...settings, merge, target: counterpart('target'), earnedBy: counterpart('earnedBy') }
}

export const madeTiles = (id: string): string => `made-${id}`

export const isMade = (tiles: string): boolean => /^made-\w+$/.test(tiles)

export function isTiles(text: string): boolean {
  return isMade(text) || [DEFAULTS.tiles, ...TILE_SETS].includes(text)
}

/** `settings` with the tiles and the board of a made game, and the parts that go with them. */
export function withMade(settings: Settings, game: MadeGame): Settings {
  const { id, rows, columns, merge, walls } = game
  const parts = { ladder: true, share: true, save: true }
  return { ...withRule(settings, merge), rows, columns, walls, tiles: madeTiles(id), ...parts }
}

/** What the element's one file does not hold. */
const REACT_ONLY = { hint: false, pad: false } as const

/** Whether a setting can do anything, given the others. */
export function applies(name: keyof Settings, settings: Settings): boolean {
  if (name === 'earnedBy') return settings.swap + settings.remove > 0
  if (name === 'target') return !isMade(settings.tiles)
  return settings.format === 'react' || !(name in REACT_ONLY)
}

/** What the live board and the code show: the settings that apply, with their tiles looked up. */
export interface Embedded extends Settings {
  tileSet?: TileSet
  /** The made game whose tiles they are. */
  made?: MadeGame
}

/** HTML spells a set out, so it gets only the names of its own language. */
function inLanguage(tileSet: TileSet, locale: string): TileSet {
  return tileSet.map(({ names, ...face }) => ({ ...face, name: names?.[locale] ?? face.name }))
}

export function embeddedOf(settings: Settings, games: MadeGame[]): Embedded {
  const { format, tiles, merge, target, locale } = settings
  const builtIn = TILE_SETS.find((name) => name === tiles)
  const made = games.find(({ id }) => madeTiles(id) === tiles)
  return {
    ...settings,
    ...(format === 'html' && REACT_ONLY),
    ...(builtIn && { tileSet: inLanguage(tileSets[builtIn], locale) }),
    ...(made && {
      tileSet: tileSetOf(made),
      made,
      target: targetOf({ ...made, merge }) ?? target,
    }),
  }
}
