import type { Game2048Props } from '@2048/react'

export interface Settings {
  rows: number
  columns: number
  target: number
  fourChance: number
  keyboard: NonNullable<Game2048Props['keyboard']>
  theme: NonNullable<Game2048Props['theme']>
  seed: string
  newGame: string
  allowUndo: boolean
  allowRestart: boolean
  readOnly: boolean
  save: boolean
  pad: boolean
  hint: boolean
  /** Only the colours that were changed, by the end of their variable's name. */
  colours: Partial<Record<ColourName, string>>
  radius: number
}

export type ColourName = 'accent' | 'board' | 'cell' | 'tile-2' | 'tile-4'

export const DEFAULTS: Settings = {
  rows: 4,
  columns: 4,
  target: 2048,
  fourChance: 0.1,
  keyboard: 'focus',
  theme: 'auto',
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

const PASSED_AS_THEY_ARE = [
  'target',
  'fourChance',
  'seed',
  'keyboard',
  'theme',
  'allowUndo',
  'allowRestart',
  'readOnly',
] as const

/** The props that differ from the defaults. The live board and the code are both made from these. */
export function propsOf(settings: Settings): Game2048Props {
  const { rows, columns, newGame, save } = settings
  const changed = PASSED_AS_THEY_ARE.filter((name) => settings[name] !== DEFAULTS[name])
  return {
    ...((rows !== 4 || columns !== 4) && { size: rows === columns ? rows : { rows, columns } }),
    ...Object.fromEntries(changed.map((name) => [name, settings[name]])),
    ...(save && { storageKey: 'my-game' }),
    ...(newGame && { labels: { newGame } }),
  }
}

/** Black or white, whichever has more contrast on a `#rrggbb` colour. */
function inkOn(colour: string): string {
  const luminance = [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const share = parseInt(colour.slice(1 + 2 * index, 3 + 2 * index), 16) / 255
    return sum + weight * (share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4)
  }, 0)
  return luminance > 0.179 ? '#000000' : '#ffffff'
}

export function variablesOf({ colours, radius }: Settings): Record<string, string> {
  const variables: Record<string, string> = {}
  for (const [name, colour] of Object.entries(colours)) {
    variables[`--g2048-${name}`] = colour
    if (name !== 'board' && name !== 'cell') variables[`--g2048-${name}-text`] = inkOn(colour)
  }
  if (radius !== DEFAULTS.radius) variables['--g2048-radius'] = `${radius}px`
  return variables
}
