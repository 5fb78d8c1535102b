import type { GameOptions, ResolvedOptions } from '../game/types'
import { isRuleName, ruleOf } from '../merge-rules'
import { fromBase61, toBase61 } from './code-digits'
import { escapeText, unescapeText, type Body } from './code-version-1'
import { readVersion2 } from './code-version-2'

/**
 * The options that have a place in a version-2 body. Never add to them: a new option gets a row in
 * `FIELDS`.
 */
type Placed =
  | 'size'
  | 'seed'
  | 'target'
  | 'fourChance'
  | 'startTiles'
  | 'startScore'
  | 'startGrid'
  | 'moveLimit'
  | 'powerUps'

interface Field {
  readonly tag: string
  /** Never holds a `z`. It is `undefined` if the option is not in force. */
  write(options: ResolvedOptions): string | undefined
  /** The option, unchecked, or `undefined` if the text names something of a later release. */
  read(text: string): GameOptions | undefined
}

/** Longer than any field that this release writes. */
const LONGEST_FIELD = 1000
/** There is one tag for each base-61 digit. */
const MOST_FIELDS = 61

/** A field for every other option, in the order of their tags. */
const FIELDS: Record<Exclude<keyof GameOptions, Placed>, Field> = {
  merge: {
    tag: 'M',
    write: ({ merge }) => merge && escapeText(merge),
    read: (text) => {
      const merge = unescapeText(text)
      return isRuleName(merge) ? { merge } : undefined
    },
  },
  walls: {
    tag: 'W',
    write: ({ walls }) =>
      walls?.map(({ row, column }) => toBase61(row, 1) + toBase61(column, 1)).join(''),
    read: (text) => ({
      walls: text
        .match(/../g)
        ?.map((cell) => ({ row: fromBase61(cell[0]!), column: fromBase61(cell[1]!) })),
    }),
  },
}

/** What stands before the version-2 body. It is empty if no option needs version 3. */
export function writeTags(options: ResolvedOptions): string {
  const fields = Object.values(FIELDS).flatMap(({ tag, write }) => {
    const text = write(options)
    return text === undefined ? [] : tag + text
  })
  return fields.length ? `${fields.join('z')}zz` : ''
}

/** The tagged fields of a body, and the version-2 body after them. */
export function splitTags(body: string): [fields: string[], rest: string] {
  const [tags = ''] = body.split('zz', 1)
  return [tags.split('z', MOST_FIELDS).filter(Boolean), body.slice(tags.length + 2)]
}

/** Checks no more than `readVersion2` does. Returns `undefined` for a field of a later release. */
export function readVersion3(body: string): Body | undefined {
  const [fields, rest] = splitTags(body)
  const tagged: GameOptions = {}
  for (const field of fields) {
    const known = Object.values(FIELDS).find(({ tag }) => tag === field[0])
    const option = known?.read(field.slice(1, LONGEST_FIELD))
    if (!option) return undefined
    Object.assign(tagged, option)
  }
  const read = readVersion2(rest, ruleOf(tagged))
  return { ...read, options: { ...read.options, ...tagged } }
}
