import type { Grid } from '@2048/react/core'
import { boardField, draftField, readDraft, toHash } from './draft-address'
import { STAGE_NAMES } from './stages'
import { DIRECTIONS, DRAWS, STEP_NAMES } from './steps'
import { FIRST_WORK, type Work } from './work'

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

/** The work that an address holds after its `#`. */
export function readAddress(hash: string): Work {
  const fields = new URLSearchParams(hash)
  const work = { ...FIRST_WORK, draft: readDraft(fields) ?? FIRST_WORK.draft }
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
  const fields = settings.map((name) => [name, String(work[name])])
  return toHash({ ...board, ...Object.fromEntries(fields) })
}

/** The hash that holds all of the work, mistakes included. */
export function writeAddress(work: Work): string {
  const changed = SETTINGS.filter((name) => work[name] !== FIRST_WORK[name])
  const isFirst = work.draft.text === FIRST_WORK.draft.text
  return hashOf(isFirst ? {} : draftField(work.draft), work, changed)
}

/** The hash of a link to send. It spells out the board and `settings`, whatever the defaults are. */
export function writeLink(grid: Grid, work: Work, settings: Setting[]): string {
  return hashOf(boardField(grid), work, settings)
}
