import { formatGrid, type Grid } from '@2048/react/core'
import { DIRECTIONS } from './DirectionPicker'
import { fromCells, fromGrid, fromText, LONGEST_SIDE, type Draft, type Words } from './draft'
import { STAGE_NAMES } from './stages'
import { DRAWS, STEP_NAMES } from './steps'
import { FIRST_WORK, type Work } from './work'

/** More than the reader takes, so that text which is cut here is still refused as too large. */
const LONGEST_TEXT = 70_000

export type Setting = Exclude<keyof Work, 'draft' | 'mishap'>

/** A link that ends a sentence often takes its punctuation along. */
const bare = (text: string): string => text.replace(/[.,;:!?)>]{1,3}$/, '')

function oneOf<T extends string>(names: readonly T[]): (text: string) => T | undefined {
  return (text) => names.find((name) => name === bare(text))
}

function below(limit: number): (text: string) => number | undefined {
  return (text) => (/^\d+$/.test(bare(text)) && +bare(text) < limit ? +bare(text) : undefined)
}

/** Each gives `undefined` for a value that the lab does not offer. */
const READERS: { [Name in Setting]: (text: string) => Work[Name] | undefined } = {
  move: oneOf(DIRECTIONS),
  stage: below(STAGE_NAMES.length),
  spawn: below(DRAWS),
  direction: oneOf(DIRECTIONS),
  offset: String,
  value: String,
  draw: below(DRAWS),
  step: oneOf(STEP_NAMES),
}

const SETTINGS = Object.keys(READERS) as Setting[]

function isSideOf(value: unknown, isItem: (item: unknown) => boolean): boolean {
  return (
    Array.isArray(value) && value.length > 0 && value.length <= LONGEST_SIDE && value.every(isItem)
  )
}

function readWords(json: string): Words | undefined {
  try {
    const rows: unknown = JSON.parse(json)
    const isWords = isSideOf(rows, (row) => isSideOf(row, (word) => typeof word === 'string'))
    return isWords ? (rows as Words) : undefined
  } catch {
    return undefined
  }
}

function readDraft(fields: URLSearchParams): Draft {
  const [board, text, cells] = [fields.get('board'), fields.get('text'), fields.get('cells')]
  if (board !== null) {
    const draft = fromText(board)
    return draft.grid ? fromGrid(draft.grid) : draft
  }
  if (cells === null) return text === null ? FIRST_WORK.draft : fromText(text)
  const words = readWords(cells)
  return words ? fromCells(words) : fromText(cells)
}

/** The work that an address holds after its `#`. */
export function readAddress(hash: string): Work {
  const fields = new URLSearchParams(hash)
  const work = { ...FIRST_WORK, draft: readDraft(fields) }
  const unknown: string[] = []
  for (const name of SETTINGS.filter((name) => fields.has(name))) {
    const text = fields.get(name)!
    const value = READERS[name](text)
    if (value === undefined) unknown.push(`${name} "${text.slice(0, 40)}"`)
    else Object.assign(work, { [name]: value })
  }
  if (!unknown.length) return work
  return { ...work, mishap: `The address asks for ${unknown.join(' and ')}, which the lab lacks.` }
}

function hashOf(board: Record<string, string>, work: Work, settings: Setting[]): string {
  const fields = new URLSearchParams(board)
  for (const name of settings) fields.set(name, String(work[name]))
  return fields.toString().replaceAll('%2F', '/')
}

function boardField(grid: Grid): Record<string, string> {
  return { board: grid.map((values) => values.join(' ')).join('/') }
}

function draftField({ text, cells, grid, sheet }: Draft): Record<string, string> {
  if (text === FIRST_WORK.draft.text) return {}
  if (grid && text === formatGrid(grid)) return boardField(grid)
  // As text, faulty cells could be split another way.
  return sheet ? { cells: JSON.stringify(cells) } : { text: text.slice(0, LONGEST_TEXT) }
}

/** The hash that holds all of the work, mistakes included. */
export function writeAddress(work: Work): string {
  const changed = SETTINGS.filter((name) => work[name] !== FIRST_WORK[name])
  return hashOf(draftField(work.draft), work, changed)
}

/** The hash of a link to send. It spells out the board and `settings`, whatever the defaults are. */
export function writeLink(grid: Grid, work: Work, settings: Setting[]): string {
  return hashOf(boardField(grid), work, settings)
}
