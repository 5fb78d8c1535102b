// The export file, which docs/reference/library.md specifies.
import { decodeText } from '@2048/core'
import { deserialize, type Game } from '@2048/react/core'
import * as v from 'valibot'
import { BestsSchema, type Bests } from '../games/bests'
import { attemptOf, challengeOf, type Challenge } from '../games/challenge'
import { bestsOf } from '../games/counting'
import { AIDS, entryOf, type Entry } from '../games/entry'
import { ALL_MODES, dealOf, fitsMode, MODES } from '../games/modes'
import { openCode } from '../games/open-code'
import { count } from '../site/format'
import { LATEST_TIME, parseJson, upTo } from '../site/json'
import { demand, reasonOf, Refusal } from '../site/refusal'

const FORMAT = '2048-library'
export const VERSION = 3

/** The only limit. Chrome can hold hardly more as one string, so no export is larger. */
const MOST_MEGABYTES = 550

export interface Contents {
  games: Entry[]
  challenges: Challenge[]
  bests: Bests
}

export function isEmpty({ games, challenges, bests }: Contents): boolean {
  return !games.length && !challenges.length && !Object.keys(bests).length
}

/** An editor may have written `null` for what is absent. */
const optional = <T>(schema: v.GenericSchema<T>) =>
  v.optional(
    v.pipe(
      v.nullable(schema),
      v.transform((value) => value ?? undefined),
    ),
  )

const Time = upTo(LATEST_TIME)
const Flag = optional(v.boolean())

const FileGame = v.object({
  code: v.string(),
  mode: v.picklist(ALL_MODES),
  startedAt: Time,
  playedAt: Time,
  aids: v.array(v.picklist(AIDS)),
  starred: Flag,
  late: Flag,
  ownDate: Flag,
  elapsed: optional(upTo(Number.MAX_SAFE_INTEGER)),
  rival: optional(
    v.pipe(
      v.string(),
      v.check((code) => !!openCode(code)),
    ),
  ),
  accuracy: optional(upTo(100)),
  deleted: Flag,
})
const Answer = v.object({ code: v.string(), mine: v.boolean(), at: Time })
const Sent = v.object({
  ...Answer.entries,
  by: optional(v.pipe(v.string(), v.regex(/^[\da-f]+$/))),
  timed: Flag,
  autoplay: Flag,
})
const Parts = v.fallback(v.partial(v.object({ sent: v.unknown(), answers: v.unknown() })), {})
const Header = v.object({ format: v.literal(FORMAT) })
const Newer = v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) })
const Envelope = v.object({
  version: v.picklist([1, 2, VERSION]),
  games: v.array(v.unknown()),
  challenges: v.optional(v.array(v.unknown()), []),
  bests: v.optional(BestsSchema, {}),
})

/** The fields of a record that a file holds. */
function pick({ entries }: { entries: object }, record: object): object {
  return Object.fromEntries(Object.keys(entries).map((name) => [name, Reflect.get(record, name)]))
}

/** Scores are left out, since a reader works them out, but for a Best that no game here has. */
export function writeFile({ games, challenges, bests }: Contents): string {
  const proved = bestsOf(games)
  const unproved = Object.entries(bests).filter(([key, score]) => score > (proved[key] ?? 0))
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    games: games.map((entry) => pick(FileGame, entry)),
    challenges: challenges.map(({ sent, answers }) => ({
      sent: pick(Sent, sent),
      answers: answers.map((answer) => pick(Answer, answer)),
    })),
    bests: Object.fromEntries(unproved),
  })
}

/** Checks a record's fields, and replays its code. */
function readRecord<T extends { code: string }>(
  schema: v.GenericSchema<unknown, T>,
  json: unknown,
): { game: Game; fields: T } {
  const checked = v.safeParse(schema, json)
  if (!checked.success) {
    const field = checked.issues[0].path?.[0].key ?? 'code'
    throw new Refusal(
      field === 'code' ? 'It has no game code.' : `Its “${field}” is missing or damaged.`,
    )
  }
  const result = deserialize(checked.output.code, { maxMoves: Infinity })
  if (!result.ok) throw new Refusal(result.error.message)
  return { game: result.value, fields: checked.output }
}

function readGame(json: unknown): Entry {
  const { game, fields: notes } = readRecord(FileGame, json)
  const { name, rival } = MODES[notes.mode]
  demand(game.moveCount, 'It has no moves.')
  demand(fitsMode(game, notes.mode), `It is not a ${name} game.`)
  demand(!rival || notes.rival, 'It is a challenge without the friend’s game.')
  return entryOf(game, notes)
}

function readChallenge(json: unknown): Challenge {
  const { sent, answers } = v.parse(Parts, json)
  const { game, fields } = readRecord(Sent, sent)
  demand(Array.isArray(answers), 'Its “answers” are missing or damaged.')
  const deal = dealOf(game.options)
  return {
    ...challengeOf(game, fields),
    answers: answers.map((answer) => {
      const { game, fields } = readRecord(Answer, answer)
      demand(dealOf(game.options) === deal, 'An answer had other tiles.')
      return attemptOf(game, fields)
    }),
  }
}

async function readEnvelope(file: Blob): Promise<v.InferOutput<typeof Envelope>> {
  demand(
    file.size <= MOST_MEGABYTES * 1e6,
    `The file is larger than the limit of ${MOST_MEGABYTES} MB.`,
  )
  const text = decodeText(new Uint8Array(await file.arrayBuffer()))
  const json = parseJson(text)
  demand(json !== undefined || !text.includes(FORMAT), 'The file is damaged or cut short.')
  demand(v.is(Header, json), 'The file is not an export of this site.')
  demand(!v.is(Newer, json), 'The file is from a newer version of the site. Reload, and try again.')
  const envelope = v.safeParse(Envelope, json)
  demand(envelope.success, 'The file is damaged.')
  return envelope.output
}

/**
 * Replays every game of a file. `refused` has a line for each game or challenge that will not do.
 * Throws a `Refusal` if the file as a whole will not.
 */
export async function readFile(
  file: Blob,
  onProgress: (done: number, total: number) => void,
): Promise<Contents & { version: number; refused: string[] }> {
  const envelope = await readEnvelope(file)
  const total = envelope.games.length + envelope.challenges.length
  const refused: string[] = []
  let done = 0

  function readAll<T>(kind: string, records: unknown[], read: (json: unknown) => T): T[] {
    return records.flatMap((json, index) => {
      onProgress(done++, total)
      try {
        return [read(json)]
      } catch (error) {
        refused.push(`${kind} ${count(index + 1)}: ${reasonOf(error)}`)
        return []
      }
    })
  }

  const games = readAll('Game', envelope.games, readGame)
  const challenges = readAll('Challenge', envelope.challenges, readChallenge)
  // Nothing proves these, so they are not believed of a file that is damaged elsewhere.
  const bests = refused.length ? {} : envelope.bests
  return { version: envelope.version, games, challenges, bests, refused }
}
