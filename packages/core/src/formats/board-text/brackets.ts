import { refuse, type Result } from '../../errors'
import { census } from './captions'
import type { Line } from './types'

/** What source code puts before an array: `int[][] board = new int[][]` or `np.array(`. */
const DECLARATION =
  /^(?:[^=]*=)? *(?:new \w+\[(?:\]\[|,)\] *|(?:\w+\.)?(?:array|matrix|tensor)\()?(?=[[{(])/
const CLOSERS: Record<string, string> = { '[': ']', '{': '}', '(': ')' }

function opensArray(line: string): boolean {
  const text = line.trim()
  const declaration = DECLARATION.exec(text)?.[0]
  if (declaration === undefined) return false
  const { startsWithWord, values } = census(text.slice(declaration.length))
  // `[Level 2]` is a title.
  return !startsWithWord || values > 1
}

function refuseNesting(fault: string, row: number): Result<never> {
  return refuse('invalid-grid', `Row ${row}: ${fault}.`, { row })
}

function toRow(text: string, kind: Line['kind']): Line {
  return { text: text.replace(/\s+/g, ' ').trim().replace(/,$/, ''), kind }
}

/** Turns each innermost pair of brackets into a row, and keeps the lines around them. */
export function unbracket(lines: string[]): Result<Line[]> {
  const start = lines.findIndex(opensArray)
  if (start < 0) return { ok: true, value: lines.map((text) => ({ text })) }
  const source = [lines[start]!.trim().replace(DECLARATION, ''), ...lines.slice(start + 1)].join(
    '\n',
  )
  const [open, close] = [source[0]!, CLOSERS[source[0]!]!]
  const pieces = source.split(new RegExp(`([\\${open}\\${close}])`))

  const result: Line[] = lines.slice(0, start).map((text) => ({ text }))
  let depth = 0
  let row = 1
  for (let index = 1; index < pieces.length; index += 2) {
    const [bracket, text, next] = [pieces[index], pieces[index + 1]!, pieces[index + 2]]
    depth += bracket === open ? 1 : -1
    if (depth < 0) return refuseNesting(`a "${close}" closes nothing`, Math.max(row - 1, 1))
    if (depth > 2) return refuseNesting('the brackets are more than two deep', row)
    if (depth && !next) return refuseNesting(`a "${close}" is missing`, row - +(bracket === close))

    if (bracket === open && next === close) {
      // A lone pair holds the whole board, as in MATLAB: `[0 2; 4 8]`.
      const isLone = pieces.length === 5
      const rows = isLone ? text.split(/[;\n]/).filter((part) => part.trim()) : [text]
      for (const part of rows) result.push(toRow(part, isLone ? 'list' : 'row'))
      row += rows.length
    } else if (depth) {
      if (/[^\s,;]/.test(text)) return refuseNesting('its cells have no brackets of their own', row)
    } else {
      for (const rest of text.replace(/^[ \t),;]+/, '').split('\n')) result.push({ text: rest })
    }
  }
  return { ok: true, value: result }
}
