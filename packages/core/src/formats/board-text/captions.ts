import { CLASSIC, isTile } from '../../merge-rules'
import { readCell, unquote } from './cells'
import type { Line } from './types'

/** A word is three letters, or one character of Chinese, Japanese or Korean. */
const WORD = /\p{L}{3}|[\u3040-\u9fff\uac00-\ud7af]/u
/** What a program prints where it has no number. It is a bad cell, and never a title. */
const NO_NUMBER = /^(NaN|#N\/A|#[A-Z/0]+[!?])$/

interface Census {
  /** Pieces that a cell could hold. */
  readonly values: number
  /** Other pieces with a letter in them. */
  readonly lettered: number
  readonly words: number
  readonly startsWithWord: boolean
}

/** What a line is made of, whichever separator it has. */
export function census(text: string): Census {
  const pieces = text
    .split(/[\s,;|"[\]{}()]+/)
    .map(unquote)
    .filter(Boolean)
  const numbers = pieces.map((piece) => (NO_NUMBER.test(piece) ? 0 : readCell(piece)))
  const lettered = pieces.filter((piece, at) => numbers[at] === undefined && /\p{L}/u.test(piece))
  const words = lettered.filter((piece) => WORD.test(piece))
  return {
    values: numbers.filter((value) => value === 0 || isTile(value, CLASSIC)).length,
    lettered: lettered.length,
    words: words.length,
    startsWithWord: words.length > 0 && words[0] === pieces[0],
  }
}

/** Whether a line is plainly meant as a row, even if one of its cells is wrong. */
export function isRow({ text, kind }: Line): boolean {
  const { values, lettered, startsWithWord } = census(text)
  return kind === 'row' || kind === 'list' || !lettered || (values > lettered && !startsWithWord)
}

/** How a line beside a board compares with it. */
interface Likeness {
  /** Whether the line has as many cells as a row. */
  readonly fits: boolean
  readonly isBelow: boolean
  /** How many rows the board lacks to be square. */
  readonly missingRows: number
  /** Whether the line would make the board square, with the blank lines around it if need be. */
  readonly completes: boolean
}

/**
 * Whether a line above or below the board is a title or a score, and not a row with a typo. The
 * more it resembles a row, the more the board must look complete without it.
 */
export function isCaption(text: string, cells: string[], likeness: Likeness): boolean {
  const { fits, isBelow, missingRows, completes } = likeness
  const { values, lettered, words, startsWithWord } = census(text)
  if (!lettered) return !values
  if (!words) return !values && !fits && !missingRows
  if (values > words) return !fits && !missingRows
  const filled = cells.filter(Boolean)
  if (fits && filled.length === 1 && cells.length > 1) {
    // A spreadsheet's title is the only filled cell of its row. A typo is never several words.
    if (filled[0]!.includes(' ')) return true
    if (!cells[0]) return !isBelow && !missingRows && !completes
    if (isBelow && missingRows) return false
  }
  // A line that starts with a number and has one word is a mistyped row, unless it is as short as
  // `128 points`.
  const isField = cells.length > 2 || /[,;|\t]/.test(text)
  if (fits && isField && lettered === 1 && readCell(cells[0]!) !== undefined) return false
  if (!missingRows) return true
  if (values) return !fits && startsWithWord
  return !(fits && completes && (cells.includes('') || words === cells.length))
}
