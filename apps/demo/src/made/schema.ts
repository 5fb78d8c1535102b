// Checks a game that comes from outside: from storage, a link or a file.
import { createGame, type GameOptions } from '@2048/react/core'
import * as v from 'valibot'
import { demand, Refusal } from '../site/refusal'
import { SIDES, USUAL_RULES, type BoardRules } from './board-rules'
import { LONGEST_NAME, LONGEST_TITLE, MOST_FACES, newId, type MadeGame } from './made-game'

/** Of the link and the file. */
export const VERSION = 2

const Text = v.string('is not text')
const textUpTo = (longest: number) =>
  v.pipe(Text, v.maxLength(longest, `is over ${longest} characters`))

const Id = v.pipe(Text, v.regex(/^\w{1,32}$/, 'is damaged'))
const Side = v.picklist(SIDES, `must be ${SIDES[0]} to ${SIDES.at(-1)}`)
// Any other address would be fetched.
const Picture = v.pipe(
  Text,
  v.regex(/^data:image\/(jpeg|png);base64,[\w+/=]+$/, 'is not a JPEG or PNG inside the game'),
)
const Colour = v.pipe(Text, v.regex(/^#[\da-f]{6}$/i, 'is not written as #rrggbb'))

const Face = v.object(
  {
    id: v.optional(Id, newId),
    name: textUpTo(LONGEST_NAME),
    image: v.optional(Picture),
    background: v.optional(Colour),
  },
  'is missing',
)

const Game = v.object(
  {
    id: Id,
    title: textUpTo(LONGEST_TITLE),
    faces: v.array(Face, 'is damaged'),
    rows: Side,
    columns: Side,
    // The engine checks these.
    merge: v.optional(v.unknown()),
    walls: v.optional(v.unknown()),
  },
  'is missing',
)

const FIELD_NAMES: Record<string, string> = {
  faces: 'list of tiles',
  image: 'picture',
  background: 'colour',
  rows: 'number of rows',
  columns: 'number of columns',
}

/** As in "The name of tile 3 is not text." */
function messageOf(issue: v.BaseIssue<unknown>): string {
  const [field = 'game', index, part = 'face'] = v.getDotPath(issue)?.split('.') ?? []
  const nameOf = (key: string): string => FIELD_NAMES[key] ?? key
  const subject = index ? `${nameOf(part)} of tile ${Number(index) + 1}` : nameOf(field)
  return `The ${subject} ${issue.message}.`
}

function readRules(options: object): Pick<BoardRules, 'merge' | 'walls'> {
  try {
    const { merge = USUAL_RULES.merge, walls = [] } = createGame(options as GameOptions).options
    return { merge, walls }
  } catch (error) {
    throw new Refusal((error as Error).message)
  }
}

/** Takes only the fields of a game, and throws a `Refusal` for a bad one. */
export function readGame(json: unknown): MadeGame {
  const result = v.safeParse(Game, json, { abortEarly: true })
  if (!result.success) throw new Refusal(messageOf(result.issues[0]))
  const { rows, columns, merge, walls } = result.output
  return { ...result.output, ...readRules({ size: { rows, columns }, merge, walls }) }
}

/** A link and a file hold no more tiles than a game may have. */
export function checkLength({ faces: { length } }: Pick<MadeGame, 'faces'>): void {
  demand(length <= MOST_FACES, `It has ${length} tiles, and ${MOST_FACES} is the most.`)
}

/** The number that a link or a file states. Throws a `Refusal` for one that this release cannot read. */
export function readVersion(text: string | null | undefined): number {
  const version = Number(text)
  demand(Number.isInteger(version) && version > 0, 'It is not a game that was made here.')
  demand(version <= VERSION, 'A newer version of this site made it. Reload the page.')
  return version
}
