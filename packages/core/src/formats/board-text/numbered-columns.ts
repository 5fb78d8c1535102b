import { census, isRow } from './captions'
import { namesColumns } from './header'
import { findMisnumbered } from './numbering'
import type { Line } from './types'

/** A name for the row numbers, if there is one, and then nothing but whole numbers. */
const NUMBERS = /^([\s,;|"]*(?:unnamed: 0|\p{L}+))?([\s,;|"\d]+)$/iu
const BLANK_BETWEEN = /\d[ "]*(?:[,;|\t][ "]*){2,}\d/

/** The lines with a header of `0 1 2`, as pandas writes it, renamed to the series `V0 V1 V2`. */
export function nameColumnNumbers(lines: Line[]): { lines: Line[]; numbers: string[] } | undefined {
  for (const [index, line] of lines.entries()) {
    const [, corner = '', rest = ''] = (!line.kind && NUMBERS.exec(line.text)) || []
    const numbers: string[] = rest.match(/\d+/g) ?? []
    const column = numbers.map((number) => [number])
    if (numbers.length > 1 && !findMisnumbered(column, 0) && !BLANK_BETWEEN.test(rest)) {
      const header = { text: corner + rest.replace(/\d+/g, 'V$&') }
      return { lines: lines.map((other, at) => (at === index ? header : other)), numbers }
    }
    // Below a header or a row, such numbers are a row.
    const isFilledRow = isRow(line) && census(line.text).values > 1
    if (isFilledRow || namesColumns(line.text.split(/[\s,;|"]+/))) return undefined
  }
}
