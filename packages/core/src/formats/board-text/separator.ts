import { readCell, spellsEmpty, unquote } from './cell'
import type { Table } from './types'

/** A space stands for any run of white space. */
type Separator = '|' | ';' | ',' | '\t' | ' '

export function splitCells(text: string, separator: Separator): string[] {
  const cells = ['']
  let isQuoted = false
  for (const character of separator === ' ' ? text.trim().replace(/\s+/g, ' ') : text) {
    if (character === '"') isQuoted = !isQuoted
    if (character === separator && !isQuoted) cells.push('')
    else cells[cells.length - 1] += character
  }
  return cells.map((cell) => unquote(cell.trim()))
}

/** Tabs either part a spreadsheet's cells, where two in a row hold an empty one, or only pad. */
function tabsOnlyPad(rows: readonly string[], above: string): boolean {
  const isEven = (table: Table): boolean =>
    table.every((cells) => cells.length === table[0]!.length)
  const isSquare = (table: Table): boolean => isEven(table) && table.length === table[0]?.length
  const asCells = rows.map((text) => splitCells(text, '\t'))
  const asPadding = rows.filter((text) => text.trim()).map((text) => splitCells(text, ' '))
  const cells = asCells.flat()
  const hasBlankRow = asPadding.length < rows.length

  if (cells.some((cell) => cell.includes(' ') && readCell(cell) === undefined)) return true
  if (!isEven(asCells)) return spellsEmpty(cells) || (isSquare(asPadding) && !hasBlankRow)
  const names = splitCells(above, '\t')
  if (names.length === asCells[0]!.length && !names.includes('')) return false
  if (hasBlankRow || isSquare(asCells) || !isEven(asPadding)) return false
  if (spellsEmpty(cells)) return true
  // A printout of a full board has no zero to go by, but it pads every row alike.
  const blanks = new Set(asCells.map((row) => row.map((cell) => +!cell).join('')))
  // Below 3x3, that and a square are too easily chance.
  return blanks.size === 1 && isSquare(asPadding) && rows.length > 2
}

/** The one separator of all the rows. The line `above` them may be a header, which shows it. */
export function findSeparator(rows: readonly string[], above: string): Separator {
  const bare = rows.map((text) => text.replace(/"[^"]*"/g, '0')).join('\n')
  if (bare.includes('|')) return '|'
  if (bare.includes(';')) return ';'
  // The comma of `1,024` parts nothing.
  if (bare.split(/\s+/).some((piece) => piece.includes(',') && !readCell(piece))) return ','
  return bare.includes('\t') && !tabsOnlyPad(rows, above) ? '\t' : ' '
}
