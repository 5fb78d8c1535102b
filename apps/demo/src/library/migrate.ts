// Brings in the games that only localStorage holds: those from before the library, and those that
// outlived it. Nothing there is changed, so a tab of an earlier release goes on working.
import { bestKey, raiseBests } from '../games/bests'
import { dayOf } from '../games/days'
import { entryOf, fingerprint, type Aid, type Entry } from '../games/entry'
import {
  dailyDayOf,
  fitsMode,
  hasSolver,
  isOwnMode,
  TIMED_SECONDS,
  type Mode,
} from '../games/modes'
import { positionId } from '../games/position'
import { openCode } from '../games/saves'
import { readJson, storedKeys } from '../site/stored'
import type { Writing } from './database'

interface Found {
  code: string
  mode: Mode
  at: number
  autoplay: boolean
  elapsed?: number
}

interface Slot {
  mode: Mode
  /** The key of its best score among the site's. */
  key: string
  best: number
  found: Found[]
}

type Fields = Record<string, unknown>

const MODES = new Map<unknown, Mode>([
  ['classic', 'classic'],
  ['power-ups', 'power-ups'],
  ['timed', 'timed'],
  ['daily', 'daily'],
  ['continued', 'position'],
])

const fieldsOf = (json: unknown): Fields => ({ ...(json as Fields) })
const timeOf = (at: unknown): number =>
  typeof at === 'number' && at >= 0 && at < Date.UTC(9999) ? at : Date.now()

function readSlot(name: string, mode: Mode): Slot {
  const [, square, rows = square, columns = square] =
    /,(?:(\d+)|\{"rows":(\d+),"columns":(\d+)\})/.exec(name) ?? []
  const { best, playedAt } = fieldsOf(readJson(`${name}:best`))
  const save = fieldsOf(readJson(`${name}:game`))
  // A side game that has an id was recorded as it was played, or was only looked at.
  const sessions = mode === 'position' && positionId.get() ? [] : [save, fieldsOf(save.replaced)]
  return {
    mode,
    key: bestKey({ mode, rows: Number(rows), columns: Number(columns) }),
    best: Number(best) || 0,
    found: sessions.flatMap(({ code, ranked, elapsed }) => {
      if (typeof code !== 'string') return []
      const autoplay = hasSolver(mode) && isOwnMode(mode) && !ranked
      const seconds = Math.min(Math.floor(Number(elapsed) / 1000) || 0, TIMED_SECONDS)
      const at = timeOf(playedAt)
      return { code, mode, at, autoplay, elapsed: mode === 'timed' ? seconds : undefined }
    }),
  }
}

function readSlots(): Slot[] {
  return [...MODES].flatMap(([storageKey, mode]) => {
    const names = storedKeys(`g2048:["${storageKey}",`).map((key) => key.replace(/\]:.*$/, ']'))
    return [...new Set(names)].map((name) => readSlot(name, mode))
  })
}

function readRecent(slots: Slot[]): Found[] {
  const list = readJson('site:recent:1')
  return (Array.isArray(list) ? list : []).map(fieldsOf).flatMap((recent) => {
    const { code, score, rows, columns, at } = recent
    const mode = MODES.get(recent.mode)
    if (typeof code !== 'string' || !mode) return []
    // The list has no marks, but only autoplay leaves a score above the best.
    const key = bestKey({ mode, rows: Number(rows), columns: Number(columns) })
    const best = slots.find((slot) => slot.key === key)?.best ?? Infinity
    return { code, mode, at: timeOf(at), autoplay: mode === 'classic' && Number(score) > best }
  })
}

function toEntry({ code, mode, at, autoplay, elapsed }: Found): Entry | undefined {
  const game = openCode(code)
  if (!game?.moveCount) return
  const day = mode === 'daily' ? dailyDayOf(game) : undefined
  const fits = isOwnMode(mode) && fitsMode(game, mode)
  // A try that was begun on its day may have ended on the next.
  const late = day && dayOf(at - 86_400_000) > day ? true : undefined
  const aids: Aid[] = autoplay ? ['autoplay'] : []
  const notes = { startedAt: at, playedAt: at, aids, late, elapsed }
  return entryOf(game, { ...notes, mode: fits ? mode : 'position' })
}

/** Each code is looked at once, so a game that the player has deleted stays deleted. */
export async function migrate(writing: Writing): Promise<void> {
  const [games, meta] = [writing.objectStore('games'), writing.objectStore('meta')]
  const slots = readSlots()
  raiseBests(slots.filter(({ mode }) => mode !== 'position').map(({ key, best }) => [key, best]))

  // Saves first: where both hold a game, the save is the later.
  const found = [...slots.flatMap((slot) => slot.found), ...readRecent(slots)]
  const swept = new Set(await meta.get('swept'))
  const fresh = found.filter(({ code }) => !swept.has(fingerprint(code)))
  if (!fresh.length) return
  for (const entry of fresh.map(toEntry)) {
    if (entry && !(await games.count(entry.id))) await games.put(entry)
  }
  const fingerprints = found.map(({ code }) => fingerprint(code))
  await meta.put(fingerprints, 'swept')
}
