import { isTileValue } from '../../grid/validate'
import { readCell, unquote } from './cell'
import type { Line, Table } from './types'

/** Three letters, or one of a script that writes a word in a character or two. */
const WORD = /\p{L}{3}|[\u3040-\u9fff\uac00-\ud7af]/u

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
  const numbers = pieces.map(readCell)
  const lettered = pieces.filter((piece, at) => numbers[at] === undefined && /\p{L}/u.test(piece))
  const words = lettered.filter((piece) => WORD.test(piece))
  return {
    values: numbers.filter((value) => value === 0 || isTileValue(value)).length,
    lettered: lettered.length,
    words: words.length,
    startsWithWord: words.length > 0 && words[0] === pieces[0],
  }
}

/** Whether a line is plainly a row, right or wrong. */
export function isRow({ text, kind }: Line): boolean {
  const { values, lettered, startsWithWord } = census(text)
  return kind === 'row' || !lettered || (values > lettered && !startsWithWord)
}

/**
 * Whether a line above or below the board is a title or a score, and not a row with a typo. The
 * more it resembles a row, the more the board must look complete without it.
 */
export function isCaption(text: string, cells: string[], width: number, board: Table): boolean {
  const { values, lettered, words, startsWithWord } = census(text)
  const missingRows = board[0]!.length - board.length
  const fits = cells.length === width
  if (!lettered) return !values
  if (!words) return !values && !fits && !missingRows
  if (!values) return !(fits && missingRows === 1 && (cells.includes('') || words === width))
  if (values > words) return !fits && !missingRows
  return !missingRows || (!fits && startsWithWord)
}
