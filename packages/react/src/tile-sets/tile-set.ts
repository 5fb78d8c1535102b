import { Game2048Error, valueOfLevel, type Game, type GameOptions } from '@2048/core'

/** How the tiles of one level look, and what they are called. */
export interface TileFace {
  /** Spoken and written wherever the tile is named, and shown if there is no `image` or `text`. */
  name: string
  /** The name in other languages, by their tag. A `locale` picks one: `{ fr: 'Myrtille' }`. */
  names?: Readonly<Record<string, string>>
  /** The address of a picture. If it does not load, the tile shows its `name`. */
  image?: string
  /** A word or an emoji, shown if there is no `image`. */
  text?: string
  /** A CSS colour. Default the colour of the tile's level. */
  background?: string
  /** The text's CSS colour. Default black or white, whichever reads better on `background`. */
  color?: string
}

/** The faces of the tiles, from the lowest up. It is plain JSON. */
export type TileSet = readonly TileFace[]

/** The classic tile of this level is 2^53, the last that a number holds. */
const HIGHEST_LEVEL = 53

// No quote, escape or url() can pass, so a colour never makes the page fetch anything.
const COLOUR =
  /^(#[\da-f]+|[a-z]+|(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color(-mix)?|light-dark|var)\((?!.*url\()[\w #%.,/()*+-]+\))$/i

const isText = (value: unknown): value is string => typeof value === 'string' && !!value.trim()

/** A server has no list of colours to ask, and an old browser must not refuse a new function. */
const isColour = (value: unknown): boolean =>
  isText(value) &&
  COLOUR.test(value) &&
  (value.includes('(') || globalThis.CSS?.supports?.('color', value) !== false)

function check(ok: boolean, name: string, allowed: string, value: unknown): void {
  if (ok) return
  const shown = JSON.stringify(value)?.slice(0, 60)
  throw new Game2048Error('invalid-option', `tileSet${name} must be ${allowed}, but is ${shown}.`)
}

const isNames = (value: unknown): boolean =>
  typeof value === 'object' && Object.values(value!).every(isText)

/** `fr-CA` takes the name for `fr`, unless it has its own. */
function nameIn({ name, names }: TileFace, lang: string): string {
  return names?.[lang] ?? names?.[lang.split('-')[0]!] ?? name
}

/**
 * Each face by the value of its tile, under the rule that `options` name, with its name in `lang`.
 * A bad set throws.
 */
export function facesByValue(
  tileSet: TileSet,
  options: GameOptions,
  lang: string = 'en',
): Map<number, TileFace> {
  check(Array.isArray(tileSet), '', 'an array', tileSet)
  const faces = new Map<number, TileFace>()
  for (const [index, face] of tileSet.entries()) {
    check(isText(face?.name), `[${index}].name`, 'text', face?.name)
    for (const [field, value] of Object.entries(face)) {
      const path = `[${index}].${field}`
      // A form or a database has a blank or null where there is nothing.
      if ((value ?? '') === '') continue
      if (/^(background|color)$/.test(field)) check(isColour(value), path, 'a colour', value)
      else if (/^(name|image|text)$/.test(field)) check(isText(value), path, 'text', value)
      else if (field === 'names') check(isNames(value), path, 'text for each language', value)
      else
        check(false, `[${index}]'s field`, 'name, names, image, text, background or color', field)
    }
    if (index >= HIGHEST_LEVEL) continue
    faces.set(valueOfLevel(index + 1, options), { ...face, name: nameIn(face, lang) })
  }
  return faces
}

/** What a face shows while it has no picture. */
export const textOf = ({ image, text, name }: TileFace): string => (!image && text) || name

/**
 * The colour of a face's text, as CSS. Black reads better than white from a lightness of 49.4 up.
 * Through a see-through background shows a cell, whose lightness depends on the theme.
 */
export function inkOf({ background, color }: TileFace): string | undefined {
  const over = (cell: number): string =>
    `lch(from ${background} calc((49.4 - l * alpha - ${cell} * (1 - alpha)) * 999) 0 0 / 1)`
  return color || (background && `light-dark(${over(82)}, ${over(18)})`)
}

/** Emoji are drawn for a light ground, so a tile that shows one keeps its light colour in the dark. */
export function schemeOf(face: TileFace): 'light' | undefined {
  return !face.background && /\p{EPres}|\ufe0f/u.test(textOf(face)) ? 'light' : undefined
}

/** The highest tile on the board, or 0. */
export const topTile = ({ tiles }: Game): number => Math.max(0, ...tiles.map(({ value }) => value))
