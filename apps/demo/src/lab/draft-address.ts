// The fields of an address that hold a draft. The lab and the Solve page share them.
import { formatGrid, type Grid } from '@2048/react/core'
import * as v from 'valibot'
import { parseJson } from '../site/json'
import { fromCells, fromGrid, fromText, LONGEST_SIDE, type Draft } from './draft'

/** More than the reader takes, so that text which is cut here is still refused as too large. */
const LONGEST_TEXT = 70_000

const sideOf = <T>(item: v.GenericSchema<T>) =>
  v.pipe(v.array(item), v.nonEmpty(), v.maxLength(LONGEST_SIDE))

const Cells = sideOf(sideOf(v.string()))

/** The draft that the fields hold, if they hold one. */
export function readDraft(fields: URLSearchParams): Draft | undefined {
  const [board, text, cells] = [fields.get('board'), fields.get('text'), fields.get('cells')]
  if (board !== null) {
    const draft = fromText(board)
    return draft.grid && !draft.game ? fromGrid(draft.grid) : draft
  }
  if (cells === null) return text === null ? undefined : fromText(text)
  const words = parseJson(cells)
  return v.is(Cells, words) ? fromCells(words) : fromText(cells)
}

export function boardField(grid: Grid): Record<string, string> {
  return { board: grid.map((values) => values.join(' ')).join('/') }
}

export function draftField({ text, cells, grid, sheet }: Draft): Record<string, string> {
  if (grid && text === formatGrid(grid)) return boardField(grid)
  // As text, faulty cells could be split another way.
  return sheet ? { cells: JSON.stringify(cells) } : { text: text.slice(0, LONGEST_TEXT) }
}

/** Fields as they stand after an address's `#`, with the slashes between rows left readable. */
export function toHash(fields: Record<string, string>): string {
  return new URLSearchParams(fields).toString().replaceAll('%2F', '/')
}
