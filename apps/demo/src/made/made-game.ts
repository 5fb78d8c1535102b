// What a made game is, and how it plays.
import type { Game2048Props, TileFace, TileSet } from '@2048/react'
import { valueOfLevel } from '@2048/react/core'
import { optionsOf, USUAL_RULES, type BoardRules } from './board-rules'

export interface Face {
  /** What an edit names the face by, wherever the face has moved to. */
  id: string
  /** As typed. It may be empty, or start with an emoji that the tile then shows. */
  name: string
  /** A `data:` address. */
  image?: string
  /** As `#rrggbb`. */
  background?: string
}

export interface MadeGame extends BoardRules {
  /** The same in the game's file, link and code, and after any edit. */
  id: string
  title: string
  /** From the lowest tile to the one that wins. */
  faces: Face[]
}

/** The first two tiles are dealt, so neither can be the one to make. */
export const LEAST_FACES = 3
export const MOST_FACES = 30
export const LONGEST_NAME = 60
export const LONGEST_TITLE = 80

export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36)
}

export function blankGame(): MadeGame {
  return { id: newId(), title: '', faces: [], ...USUAL_RULES }
}

/** Another game with the same content, whose progress is its own. */
export function copyOf(game: MadeGame): MadeGame {
  return { ...game, id: newId() }
}

export function titleOf({ title }: MadeGame): string {
  return title.trim() || 'My 2048'
}

/** Two tabs that add tiles at once can pass the most. None is dropped: the person chooses. */
export function isComplete({ faces }: MadeGame): boolean {
  return faces.length >= LEAST_FACES && faces.length <= MOST_FACES
}

export function hasPictures({ faces }: MadeGame): boolean {
  return faces.some(({ image }) => image)
}

export const EMOJI = /[\p{Extended_Pictographic}\p{Regional_Indicator}\u20e3]/u

/** Signs at the start of a name, and the words after them, with or without a space between. */
const SIGNS_AND_WORDS = /^([^\s\p{L}]+)(?:\s+|(?<![\p{N}\p{P}])(?=\p{L}))(.+)$/u

export function tileOf({ name: typed, image, background }: Face, index: number): TileFace {
  const name = typed.trim() || `Tile ${index + 1}`
  const colour = background && { background }
  if (image) return { name, image, ...colour }
  const [, text = '', words = ''] = SIGNS_AND_WORDS.exec(name) ?? []
  return EMOJI.test(text) ? { name: words, text, ...colour } : { name, ...colour }
}

/** The inverse of `tileOf`. */
export function faceOf({ name, text, image, background }: TileFace): Face {
  return { id: newId(), name: text ? `${text} ${name}` : name, image, background }
}

export function tileSetOf({ faces }: MadeGame): TileSet | undefined {
  return faces.length ? faces.slice(0, MOST_FACES).map(tileOf) : undefined
}

/** The last face. A game that is not complete has the rule's own target. */
export function targetOf(game: MadeGame): number | undefined {
  return isComplete(game) ? valueOfLevel(game.faces.length, { merge: game.merge }) : undefined
}

/** The win is final, since there is no face for a higher tile. */
export function gamePropsOf(game: MadeGame): Game2048Props {
  const target = targetOf(game)
  return { ...optionsOf(game), target, tileSet: tileSetOf(game), allowKeepPlaying: false }
}

export function storageKeyOf({ id }: MadeGame): string {
  return `made-${id}`
}

/** All that a player sees of a game, as text to compare. A page shows a run of spaces as one. */
export function contentOf(game: MadeGame): string {
  return JSON.stringify([titleOf(game).replace(/\s+/g, ' '), gamePropsOf(game)])
}

/** Text in lower case with hyphens, for the name of a file. Its length suits any file system. */
export function fileNameOf(text: string): string {
  const words = text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['2048']
  return [...words.join('-')].slice(0, 40).join('')
}
