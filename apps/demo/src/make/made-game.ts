// What a made game is. The stored form, the link and the file are all read through `readGame`.
import type { Game2048Props, TileFace, TileSet } from '@2048/react'
import { createGame, valueOfLevel, type GameOptions } from '@2048/react/core'
import { optionsOf, SIDES, USUAL_RULES, type BoardRules } from '../embed/board-rules'

export interface Face {
  /** As typed. It may be empty, or start with an emoji that the tile then shows. */
  name: string
  /** A `data:` address. */
  image?: string
}

export interface MadeGame extends BoardRules {
  title: string
  /** From the lowest tile to the one that wins. */
  faces: Face[]
}

export const VERSION = 1

/** The first two tiles are dealt, so neither can be the one to make. */
export const LEAST_FACES = 3
export const MOST_FACES = 30
export const LONGEST_NAME = 60
export const LONGEST_TITLE = 80
export const MOST_MEGABYTES = 50

export const BLANK_GAME: MadeGame = { title: '', faces: [], ...USUAL_RULES }

const PICTURE = /^data:image\/(jpeg|png);base64,[\w+/=]+$/

/** Input that cannot be used. Its message is for the visitor. */
export class Refusal extends Error {}

export function demand(condition: unknown, message: string): asserts condition {
  if (!condition) throw new Refusal(message)
}

export function checkSize({ size }: File): void {
  demand(size <= MOST_MEGABYTES * 1_000_000, `It is over ${MOST_MEGABYTES} MB.`)
}

export function checkVersion(version: unknown): void {
  demand(!(Number(version) > VERSION), 'A newer version of this site made it. Reload the page.')
  demand(Number(version) === VERSION, 'It is not a game that was made here.')
}

function readText(text: unknown, what: string, longest: number): string {
  demand(typeof text === 'string', `${what} is not text.`)
  demand(text.length <= longest, `${what} is over ${longest} characters.`)
  return text
}

function readFace(json: unknown, index: number): Face {
  const { name, image }: Record<string, unknown> = Object(json)
  const face = { name: readText(name, `The name of tile ${index + 1}`, LONGEST_NAME) }
  if (image === undefined) return face
  // Any other address would be fetched.
  const isInside = typeof image === 'string' && PICTURE.test(image)
  demand(isInside, `The picture of tile ${index + 1} is not a JPEG or PNG inside the game.`)
  return { ...face, image }
}

function readBoard({ rows, columns, merge, walls }: Record<string, unknown>): BoardRules {
  const isOffered = [rows, columns].every((side) => SIDES.includes(side as number))
  demand(isOffered, `A board has ${SIDES[0]} to ${SIDES.at(-1)} rows and columns.`)
  try {
    const game = createGame({ size: { rows, columns }, merge, walls } as GameOptions)
    const { merge: rule = USUAL_RULES.merge, walls: cells = [] } = game.options
    return { rows: game.rows, columns: game.columns, merge: rule, walls: cells }
  } catch (error) {
    throw new Refusal((error as Error).message)
  }
}

/** Takes only the fields of a game, and throws a `Refusal` for a bad one. */
export function readGame(json: unknown): MadeGame {
  const fields: Record<string, unknown> = Object(json)
  const { title, faces } = fields
  demand(Array.isArray(faces), 'It has no list of tiles.')
  demand(faces.length <= MOST_FACES, `It has ${faces.length} tiles, and ${MOST_FACES} is the most.`)
  return {
    title: readText(title, 'The title', LONGEST_TITLE),
    faces: faces.map(readFace),
    ...readBoard(fields),
  }
}

export function titleOf({ title }: MadeGame): string {
  return title.trim() || 'My 2048'
}

export function isPlayable({ faces }: MadeGame): boolean {
  return faces.length >= LEAST_FACES
}

export function hasPictures({ faces }: MadeGame): boolean {
  return faces.some(({ image }) => image)
}

/** A first word that holds an emoji and no letter, and the words after it. */
const EMOJI_AND_NAME =
  /^(?=\S*[\p{Extended_Pictographic}\p{Regional_Indicator}])([^\s\p{L}]+)\s+(.+)$/u

export function tileOf({ name: typed, image }: Face, index: number): TileFace {
  const name = typed.trim() || `Tile ${index + 1}`
  if (image) return { name, image }
  const [, text, rest] = EMOJI_AND_NAME.exec(name) ?? []
  return rest ? { name: rest, text } : { name }
}

/** The inverse of `tileOf`. */
export function faceOf({ name, text, image }: TileFace): Face {
  return { name: text ? `${text} ${name}` : name, ...(image !== undefined && { image }) }
}

export function tileSetOf({ faces }: MadeGame): TileSet | undefined {
  return faces.length ? faces.map(tileOf) : undefined
}

/** The last face. A game that is not yet playable has the rule's own target. */
export function targetOf(game: MadeGame): number | undefined {
  return isPlayable(game) ? valueOfLevel(game.faces.length, { merge: game.merge }) : undefined
}

export function gamePropsOf(game: MadeGame): Game2048Props {
  return { ...optionsOf(game), target: targetOf(game), tileSet: tileSetOf(game) }
}

/** A link and a file have no id, so a game's progress is kept by its title and its goal. */
export function storageKeyOf(game: MadeGame): string {
  return `made ${titleOf(game)} ${tileSetOf(game)?.at(-1)?.name}`
}

/** Text in lower case with hyphens, for the name of a file. */
export function fileNameOf(text: string): string {
  return (text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['2048']).join('-')
}
