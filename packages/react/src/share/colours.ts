// The stylesheet's default colours, since a picture may be drawn on a page that has no stylesheet.
// A test holds the two equal.
import { inkOf, schemeOf, type TileFace } from '../tile-sets/tile-set'

const DARK = '#1d2236'
const TEXT = `light-dark(${DARK}, #f0f2fa)`

/** By the end of their variable's name. */
export const COLOURS = {
  surface: 'light-dark(#e6e9f3, #272c43)',
  text: TEXT,
  board: 'light-dark(#d5dae8, #1c2032)',
  cell: 'light-dark(#c5cbdd, #272c43)',
  wall: 'light-dark(#687090, #747c9f)',
}

/** The fill and the text of each level. */
export const LEVELS = [
  ['light-dark(#fff, #474f73)', TEXT],
  ['light-dark(#d8f3e8, #356a70)', TEXT],
  ['#8fe3c4', DARK],
  ['#3cc6c0', DARK],
  ['#0c7a9c', '#fff'],
  ['#2b5fd9', '#fff'],
  ['#6244dc', '#fff'],
  ['#9c36c4', '#fff'],
  ['#cc2a78', '#fff'],
  ['#ff8a5c', DARK],
  ['#ffcb2e', DARK],
  ['#b5e04a', DARK],
  ['#1b7f45', '#fff'],
  ['#174a80', '#fff'],
  ['#57207d', '#fff'],
  ['#9a1c2e', '#fff'],
  ['#0b0c14', '#ffcb2e'],
]

/** The looks of a game, in terms that a canvas takes. */
export interface Palette {
  font: string
  colour(name: keyof typeof COLOURS): string
  tile(level: number, face?: TileFace): { fill: string; ink: string }
}

/** The palette of a game inside `scope`, with the host's variables. A `theme` overrides its scheme. */
export function paletteAt(scope: Element, theme?: 'light' | 'dark' | 'auto'): Palette {
  function resolve(property: 'color' | 'font-family', value: string, scheme = theme): string {
    const probe = scope.appendChild(scope.ownerDocument.createElement('span'))
    probe.style.forcedColorAdjust = 'none'
    if (scheme && scheme !== 'auto') probe.style.colorScheme = scheme
    probe.style.setProperty(property, value, 'important')
    const resolved = getComputedStyle(probe).getPropertyValue(property)
    probe.remove()
    return resolved
  }

  return {
    font: resolve('font-family', 'var(--g2048-font, ui-rounded, system-ui, sans-serif)'),
    colour: (name) => resolve('color', `var(--g2048-${name}, ${COLOURS[name]})`),
    tile(level, face) {
      const [fill, ink] = LEVELS[level - 1] ?? ['#52586e', '#fff']
      const variable = `--g2048-tile-${level > LEVELS.length ? 'super' : 2 ** level}`
      const scheme = face && schemeOf(face)
      return {
        fill: resolve('color', face?.background || `var(${variable}, ${fill})`, scheme),
        ink: resolve('color', (face && inkOf(face)) || `var(${variable}-text, ${ink})`, scheme),
      }
    },
  }
}
