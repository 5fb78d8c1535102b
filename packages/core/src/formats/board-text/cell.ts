import { CLASSIC, isTile } from '../../merge-rules'

const EMPTY = /^([-._·–—]?|null|none)$/i
const NUMBER = /^-?\d+(\.\d*)?(e[+-]?\d+)?$/i
const THOUSANDS = /^[1-9]\d{0,2}([,. '’]\d{3})+$/

export function unquote(cell: string): string {
  return cell.replace(/^["'“‘](.*)["'”’]$/, '$1').trim()
}

/** The number that a cell spells, tile or not. */
export function readCell(cell: string): number | undefined {
  if (EMPTY.test(cell)) return 0
  // `1.024` is no tile as a fraction and `2.000` is none as thousands, so neither is a guess.
  const grouped = THOUSANDS.test(cell) && Number(cell.replace(/\D/g, ''))
  if (isTile(grouped, CLASSIC)) return grouped
  return NUMBER.test(cell) ? Number(cell) : undefined
}

/** Whether any cell spells out that it is empty. Then a blank is less likely to mean the same. */
export function spellsEmpty(cells: readonly string[]): boolean {
  return cells.some((cell) => cell !== '' && readCell(cell) === 0)
}
