import { readCell, spellsEmpty, unquote } from './cells'
import type { Table } from './types'

/** A space stands for any run of white space. */
export type Separator = '|' | ';' | ',' | '\t' | ' '

/** `2,0`, as a spreadsheet shows 2 in much of Europe. Between spaces it is two cells run together. */
const DECIMAL_COMMA = /^(\d+),00?$/

export function splitCells(text: string, separator: Separator): string[] {
  const cells = ['']
  let isQuoted = false
  for (const character of separator === ' ' ? text.trim().replace(/\s+/g, ' ') : text) {
    if (character === '"') isQuoted = !isQuoted
    if (character === separator && !isQuoted) cells.push('')
    else cells[cells.length - 1] += character
  }
  const bare = cells.map((cell) => unquote(cell.trim()))
  return separator === ' ' ? bare : bare.map((cell) => cell.replace(DECIMAL_COMMA, '$1'))
}

/**
 * Whether the tabs only line the numbers up. The other reading is that they separate a
 * spreadsheet's cells, so that two tabs in a row hold an empty cell.
 */
function tabsOnlyPad(rows: readonly string[], above: string): boolean {
  const isEven = (table: Table): boolean =>
    table.every((cells) => cells.length === table[0]!.length)
  const isSquare = (table: Table): boolean => isEven(table) && table.length === table[0]?.length
  const asCells = rows.map((text) => splitCells(text, '\t'))
  const asPadding = rows.filter((text) => text.trim()).map((text) => splitCells(text, ' '))
  const cells = asCells.flat()
  const hasBlankRow = asPadding.length < rows.length

  const spaced = cells.filter((cell) => cell.includes(' ') && readCell(cell) === undefined)
  // Cells with a space inside show that tabs are not the separator. But a single one, among even
  // rows, is a typo.
  if (spaced.length) return spaced.length > 1 || rows.length === 1 || !isEven(asCells)
  if (!isEven(asCells)) return spellsEmpty(cells) || (isSquare(asPadding) && !hasBlankRow)
  // A header with a name for each field shows that the tabs separate cells. Only its first and last
  // fields may be blank.
  const names = splitCells(above, '\t')
  const inner = splitCells(above.trim(), '\t')
  const isHeader = inner.length > 1 && !inner.includes('')
  if (isHeader && names.length === asCells[0]!.length) return false
  if (hasBlankRow || isSquare(asCells) || !isEven(asPadding)) return false
  if (spellsEmpty(cells)) return true
  // A printout of a full board has no zero to go by, but it pads every row alike.
  const blanks = new Set(asCells.map((row) => row.map((cell) => +!cell).join('')))
  // A board smaller than 3x3 can look like that by chance.
  return blanks.size === 1 && isSquare(asPadding) && rows.length > 2
}

/**
 * The separators that the rows contain. Those that are least likely to be there by chance come
 * first.
 */
function candidates(rows: readonly string[], above: string): Separator[] {
  const bare = rows.map((text) => text.replace(/"[^"]*"/g, '0')).join('\n')
  const found: Separator[] = (['|', ';'] as const).filter((mark) => bare.includes(mark))
  // The comma of `1,024` is not a separator.
  if (bare.split(/\s+/).some((piece) => piece.includes(',') && !readCell(piece))) found.push(',')
  return [...found, bare.includes('\t') && !tabsOnlyPad(rows, above) ? '\t' : ' ']
}

/** The one separator of all the rows. The line `above` them may be a header, which shows it. */
export function findSeparator(rows: readonly string[], above: string): Separator {
  let best = { separator: ' ' as Separator, score: -Infinity }
  for (const separator of candidates(rows, above)) {
    const cells = rows.flatMap((text) => splitCells(text, separator))
    const bad = cells.filter((cell) => readCell(cell) === undefined).length
    // One stray mark leaves most cells unreadable, and must lose to the real separator.
    const score = cells.length - 2 * bad
    if (score > best.score) best = { separator, score }
    if (!bad) break
  }
  return best.separator
}
