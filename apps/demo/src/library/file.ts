// The export file, which docs/reference/site.md specifies.
import { deserialize } from '@2048/react/core'
import { bestKey, readBests, type Bests } from '../games/bests'
import { AIDS, entryOf, isRanked, type Entry, type Notes } from '../games/entry'
import { fitsMode, isOwnMode, MODE_NAMES, TIMED_SECONDS, type Mode } from '../games/modes'
import { count } from '../site/format'

const FORMAT = '2048-library'
const VERSION = 1

const MOST_MEGABYTES = 50
const MOST_GAMES = 50_000
/** How long the replays may keep the page from drawing. */
const SLICE_MS = 40

export interface Refusal {
  /** The game's place in the file, from 1. */
  number: number
  reason: string
}

export interface Contents {
  entries: Entry[]
  refused: Refusal[]
  bests: Bests
}

/** Its message is for the player. */
export class FileError extends Error {}

/** Scores are left out, since a reader works them out, but for a Best that no game here has. */
export function writeFile(entries: Entry[], bests: Bests): string {
  const unproved = { ...bests }
  for (const entry of entries.filter(isRanked)) {
    if (entry.score >= (unproved[bestKey(entry)] ?? 0)) delete unproved[bestKey(entry)]
  }
  const games = entries.map((entry) => {
    const { mode, code, startedAt, playedAt, aids, starred, late, elapsed, rival, accuracy } = entry
    return { mode, code, startedAt, playedAt, aids, starred, late, elapsed, rival, accuracy }
  })
  return JSON.stringify({ format: FORMAT, version: VERSION, games, bests: unproved })
}

const isWithin = (value: unknown, most: number): boolean =>
  typeof value === 'number' && value >= 0 && value <= most
const isTime = (value: unknown): boolean => isWithin(value, Date.UTC(9999))
const isFlag = (value: unknown): boolean => typeof value === 'boolean'
const optional =
  (isSound: (value: unknown) => boolean) =>
  (value: unknown): boolean =>
    value === undefined || isSound(value)

const NOTE_CHECKS: Record<keyof Notes, (value: unknown) => boolean> = {
  mode: (value) => typeof value === 'string' && Object.hasOwn(MODE_NAMES, value),
  startedAt: isTime,
  playedAt: isTime,
  aids: (value) => Array.isArray(value) && value.every((aid) => AIDS.includes(aid)),
  starred: optional(isFlag),
  late: optional(isFlag),
  elapsed: optional((value) => isWithin(value, TIMED_SECONDS)),
  rival: optional((value) => typeof value === 'string' && deserialize(value).ok),
  accuracy: optional((value) => isWithin(value, 100)),
}

/** The entry, or why there is none. */
function readGame(json: unknown): Entry | string {
  const fields: Record<string, unknown> = { ...(json as object) }
  if (typeof fields.code !== 'string') return 'It has no game code.'
  const checks = Object.entries(NOTE_CHECKS)
  const damaged = checks.find(([name, isSound]) => !isSound(fields[name]))
  if (damaged) return `Its “${damaged[0]}” is missing or damaged.`
  const result = deserialize(fields.code)
  if (!result.ok) return result.error.message

  const game = result.value
  const mode = fields.mode as Mode
  if (!game.moveCount) return 'It has no moves.'
  if (isOwnMode(mode) && !fitsMode(game, mode)) return `It is not a ${MODE_NAMES[mode]} game.`
  if (mode === 'challenge' && !fields.rival) return 'It is a challenge without the friend’s game.'
  const notes = Object.fromEntries(checks.map(([name]) => [name, fields[name]]))
  return entryOf(game, notes as unknown as Notes)
}

/** Windows' tools may have saved it again as UTF-16, which then starts with a mark. */
async function textOf(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer())
  const encoding = { 0xff: 'utf-16le', 0xfe: 'utf-16be' }[bytes[0] ?? 0]
  return new TextDecoder(encoding).decode(bytes)
}

async function readEnvelope(file: Blob): Promise<{ games: unknown[]; bests: unknown }> {
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw new FileError(`The file is larger than the limit of ${MOST_MEGABYTES} MB.`)
  }
  const text = await textOf(file)
  let json: Record<string, unknown>
  try {
    json = { ...JSON.parse(text) }
  } catch {
    if (text.includes(FORMAT)) throw new FileError('The file is damaged or cut short.')
    json = {}
  }
  const { format, version, games, bests } = json
  if (format !== FORMAT) throw new FileError('The file is not an export of this site.')
  if (Number(version) > VERSION) {
    throw new FileError('The file is from a newer version of the site. Reload, and try again.')
  }
  if (version !== VERSION || !Array.isArray(games)) throw new FileError('The file is damaged.')
  if (games.length > MOST_GAMES) {
    throw new FileError(
      `The file has ${count(games.length)} games, and the limit is ${count(MOST_GAMES)}.`,
    )
  }
  return { games, bests }
}

/** Lets the page draw. Unlike a timer, a message is not slowed in a background tab. */
function breathe(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel()
    port1.onmessage = () => resolve(port1.close())
    port2.postMessage(null)
  })
}

/** Replays every game of a file. Throws a `FileError` if the file as a whole will not do. */
export async function readFile(
  file: Blob,
  onProgress: (done: number, total: number) => void,
): Promise<Contents> {
  const { games, bests } = await readEnvelope(file)
  const contents: Contents = { entries: [], refused: [], bests: readBests(bests) }
  let breathedAt = -Infinity
  for (const [index, json] of games.entries()) {
    if (performance.now() - breathedAt > SLICE_MS) {
      onProgress(index, games.length)
      await breathe()
      breathedAt = performance.now()
    }
    const read = readGame(json)
    if (typeof read === 'string') contents.refused.push({ number: index + 1, reason: read })
    else contents.entries.push(read)
  }
  return contents
}
