// The export, as a spreadsheet opens it.
import { stringify } from 'csv-stringify/sync'
import type { Score } from './types'

/** A column for each field follows these. */
export const COLUMNS = [
  'rank',
  'name',
  'score',
  'topTile',
  'moves',
  'seconds',
  'movesPerSecond',
  'playerId',
  'code',
  'triesUsed',
  'playedAt',
  'reward',
] as const satisfies (keyof Score)[]

/** Text that a spreadsheet would take for a number, a date or a time. */
const NUMERIC = /^[\d.,:/-]*\d(e[+-]?\d+|%)?$/i
/** Those numbers that it shows as they were written. */
const PLAIN_NUMBER = /^(0|[1-9]\d{0,10})$/
/** Where the list separator is a semicolon, a spreadsheet starts a new cell there, even within quotes. */
const FORMULA_WITHIN = /(?<=[;\t\r\n])(?=[\s"]*[=+\-@])/g

/** An apostrophe makes a spreadsheet take what follows as text. */
function asText(text: string): string {
  const guarded = text.replace(FORMULA_WITHIN, "'")
  return NUMERIC.test(text) && !PLAIN_NUMBER.test(text) ? `'${guarded}` : guarded
}

/** `fields` are the contest's. A stored field that it no longer has is exported too. */
export async function writeCsv(scores: AsyncIterable<Score>, fields: string[]): Promise<string> {
  const all: Score[] = []
  for await (const score of scores) all.push(score)
  const names = [...new Set([...fields, ...all.flatMap((score) => Object.keys(score.fields))])]
  const rows = all.map((score) => {
    const values = new Map(Object.entries(score.fields))
    return [...COLUMNS.map((column) => score[column]), ...names.map((name) => values.get(name))]
  })
  return stringify([[...COLUMNS, ...names], ...rows], {
    // The byte-order mark tells a spreadsheet that the names are UTF-8.
    bom: true,
    escape_formulas: true,
    quoted_match: ';',
    cast: { string: asText, boolean: String },
  })
}
