import { DEFAULTS, type ColourName, type Settings } from './settings'

/** What the game's own stylesheet draws, for a picker that has not been used. */
export const OWN_COLOURS: Record<ColourName, { light: string; dark: string }> = {
  accent: { light: '#4f3fd0', dark: '#b3aaff' },
  board: { light: '#d5dae8', dark: '#1c2032' },
  cell: { light: '#c5cbdd', dark: '#272c43' },
  'tile-2': { light: '#ffffff', dark: '#474f73' },
  'tile-4': { light: '#d8f3e8', dark: '#356a70' },
}

/** Black or white, whichever has more contrast on a `#rrggbb` colour. */
export function inkOn(colour: string): string {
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

/** The box that a game of a set height fills. Its width is that of any other game. */
export function frameOf({ height }: Settings): { height: number; maxWidth: number } | undefined {
  return height ? { height, maxWidth: 500 } : undefined
}

/** The CSS rule of the class `my-game`, as lines; none if the settings need no CSS. */
export function ruleOf(settings: Settings): string[] {
  const frame = settings.format === 'html' && frameOf(settings)
  const declarations = Object.entries({
    ...(settings.theme === 'system' && { 'color-scheme': 'light dark' }),
    ...(frame && { height: `${frame.height}px`, 'max-width': `${frame.maxWidth}px` }),
    ...variablesOf(settings),
  }).map(([name, value]) => `  ${name}: ${value};`)
  return declarations.length ? ['.my-game {', ...declarations, '}'] : []
}
