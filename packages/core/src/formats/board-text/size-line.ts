import { CLASSIC, isTile } from '../../merge-rules'
import { isRow } from './captions'
import { readTable, type TableReading } from './table'
import type { Line } from './types'

// A tab beside either would hold an empty cell.
const SIZE = /^ *([1-9]\d?)(?:( ?[ \t,;] ?| [x×] |[x×])([1-9]\d?))? *$/
const SCORE = /^ *\d+ *$/

function couldBeCell(text: string): boolean {
  return Number(text) === 0 || isTile(Number(text), CLASSIC)
}

/**
 * The board under a line that gives its size, with a line for its score before or after the rows,
 * as GNOME 2048 and courses save it. `undefined` unless the rows bear that size out.
 */
export function readSizedTable(lines: Line[]): TableReading | undefined {
  const filled = lines.filter((line) => line.text.trim())
  const first = filled.find((line) => isRow(line) || SIZE.test(line.text))
  const size = first && !first.kind && SIZE.exec(first.text)
  if (!size) return undefined
  const [, height = '', mark = '', width = height] = size
  const places = [filled.at(-1), filled[filled.indexOf(first) + 1]]
  const score = places.find((line) => line && !line.kind && SCORE.test(line.text))

  const reading = readTable(lines.filter((line) => line !== first && line !== score))
  if (!reading) return undefined
  const { table } = reading
  const hasWidth = (cells: string): boolean =>
    table.filter(({ length }) => length === Number(cells)).length * 2 >= table.length
  const isWide = table.some(({ length }) => length > 2)
  // Beside a narrow board, a size or a score is too like a row, right or wrong.
  const isPlain = /[x×]/.test(mark) || (!!score && ![height, width, score.text].every(couldBeCell))
  if (!isWide && !isPlain) return undefined

  if (table.length === Number(height) && hasWidth(width)) return reading
  if (table.length === Number(width) && hasWidth(height)) return reading
  if (!mark || !hasWidth(width)) return undefined
  const message = `The first line gives the size as ${height} by ${width}, but the board below it is ${table.length} by ${width}.`
  return { ...reading, fault: reading.fault ?? { code: 'ragged-grid', message } }
}
