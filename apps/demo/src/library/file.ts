// The export file, which docs/reference/library.md specifies.
import { decodeText } from '@2048/core'
import { deserialize, type Game } from '@2048/react/core'
import { bestsOf, readBests, type Bests } from '../games/bests'
import { attemptOf, challengeOf, type Attempt, type Challenge } from '../games/challenge'
import { AIDS, entryOf, type Entry, type Notes } from '../games/entry'
import { dealOf, fitsMode, MODES } from '../games/modes'
import { openCode } from '../games/saves'
import { count } from '../site/format'

const FORMAT = '2048-library'
const VERSION = 2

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

/** Its message is for the player. */
export class FileError extends Error {}

type Fields = Record<string, unknown>
type Check = (value: unknown) => boolean

const isWithin = (value: unknown, most: number): boolean =>
  typeof value === 'number' && value >= 0 && value <= most
const isTime: Check = (value) => isWithin(value, Date.UTC(9999))
const isFlag: Check = (value) => typeof value === 'boolean'
const optional =
  (isSound: Check): Check =>
  (value) =>
    value === undefined || value === null || isSound(value)

/** Besides its code, a file holds these fields of a game, and these of a challenge's attempt. */
const GAME_FIELDS: Record<keyof Notes, Check> = {
  mode: (value) => typeof value === 'string' && Object.hasOwn(MODES, value),
  startedAt: isTime,
  playedAt: isTime,
  aids: (value) => Array.isArray(value) && value.every((aid) => AIDS.includes(aid)),
  starred: optional(isFlag),
  late: optional(isFlag),
  ownDate: optional(isFlag),
  elapsed: optional((value) => isWithin(value, Number.MAX_SAFE_INTEGER)),
  rival: optional((value) => !!openCode(value)),
  accuracy: optional((value) => isWithin(value, 100)),
}
const ATTEMPT_FIELDS = { mine: isFlag, at: isTime }

function pick(record: object, checks: Record<string, Check>): Fields {
  return Object.fromEntries(
    Object.keys(checks).map((name) => [name, (record as Fields)[name] ?? undefined]),
  )
}

/** Scores are left out, since a reader works them out, but for a Best that no game here has. */
export function writeFile({ games, challenges, bests }: Contents): string {
  const proved = bestsOf(games)
  const unproved = Object.entries(bests).filter(([key, score]) => score > (proved[key] ?? 0))
  const write = (attempt: Attempt): Fields => ({
    code: attempt.code,
    ...pick(attempt, ATTEMPT_FIELDS),
  })
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    games: games.map((entry) => ({ code: entry.code, ...pick(entry, GAME_FIELDS) })),
    challenges: challenges.map(({ sent, answers }) => ({
      sent: write(sent),
      answers: answers.map(write),
    })),
    bests: Object.fromEntries(unproved),
  })
}

/** Replays a record's code, and checks its other fields. */
function readRecord<T>(json: unknown, checks: Record<keyof T, Check>): { game: Game; fields: T } {
  const record: Fields = { ...(json as object) }
  if (typeof record.code !== 'string') throw new FileError('It has no game code.')
  const damaged = Object.entries<Check>(checks).find(([name, isSound]) => !isSound(record[name]))
  if (damaged) throw new FileError(`Its “${damaged[0]}” is missing or damaged.`)
  const result = deserialize(record.code, { maxMoves: Infinity })
  if (!result.ok) throw new FileError(result.error.message)
  return { game: result.value, fields: pick(record, checks) as T }
}

function readGame(json: unknown): Entry {
  const { game, fields: notes } = readRecord<Notes>(json, GAME_FIELDS)
  const { name, rival } = MODES[notes.mode]
  if (!game.moveCount) throw new FileError('It has no moves.')
  if (!fitsMode(game, notes.mode)) throw new FileError(`It is not a ${name} game.`)
  if (rival && !notes.rival) throw new FileError('It is a challenge without the friend’s game.')
  return entryOf(game, notes)
}

function readChallenge(json: unknown): Challenge {
  const { sent, answers }: Fields = { ...(json as object) }
  const read = readRecord<Pick<Attempt, 'mine' | 'at'>>
  const { game, fields } = read(sent, ATTEMPT_FIELDS)
  if (!Array.isArray(answers)) throw new FileError('Its “answers” are missing or damaged.')
  const deal = dealOf(game.options)
  return {
    ...challengeOf(game, fields.mine, fields.at),
    answers: answers.map((answer) => {
      const { game, fields } = read(answer, ATTEMPT_FIELDS)
      if (dealOf(game.options) !== deal) throw new FileError('An answer had other tiles.')
      return attemptOf(game, fields.mine, fields.at)
    }),
  }
}

async function readEnvelope(
  file: Blob,
): Promise<{ games: unknown[]; challenges: unknown[]; bests: unknown }> {
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw new FileError(`The file is larger than the limit of ${MOST_MEGABYTES} MB.`)
  }
  const text = decodeText(new Uint8Array(await file.arrayBuffer()))
  let json: Fields
  try {
    json = { ...JSON.parse(text) }
  } catch {
    if (text.includes(FORMAT)) throw new FileError('The file is damaged or cut short.')
    json = {}
  }
  const { format, version, games, challenges = [], bests } = json
  if (format !== FORMAT) throw new FileError('The file is not an export of this site.')
  if (Number(version) > VERSION) {
    throw new FileError('The file is from a newer version of the site. Reload, and try again.')
  }
  if (
    (version !== 1 && version !== VERSION) ||
    !Array.isArray(games) ||
    !Array.isArray(challenges)
  ) {
    throw new FileError('The file is damaged.')
  }
  return { games, challenges, bests }
}

/**
 * Replays every game of a file. `refused` has a line for each game or challenge that will not do.
 * Throws a `FileError` if the file as a whole will not.
 */
export async function readFile(
  file: Blob,
  onProgress: (done: number, total: number) => void,
): Promise<Contents & { refused: string[] }> {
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
        if (!(error instanceof FileError)) throw error
        refused.push(`${kind} ${count(index + 1)}: ${error.message}`)
        return []
      }
    })
  }

  const games = readAll('Game', envelope.games, readGame)
  const challenges = readAll('Challenge', envelope.challenges, readChallenge)
  // Nothing proves these, so they are not believed of a file that is damaged elsewhere.
  return { games, challenges, bests: refused.length ? {} : readBests(envelope.bests), refused }
}
