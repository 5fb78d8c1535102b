// Brings in the games that only localStorage holds: those from before the library, and those that
// outlived it. They are left there, so a tab of an earlier release goes on working.
// docs/guide/saving.md specifies the boards' slots.
import { createGame } from '@2048/react/core'
import { bestKey, bests, raiseBests } from '../games/bests'
import { boardOf } from '../games/boards'
import { utcDayOf } from '../games/days'
import { entryOf, fingerprint, type Aid, type Entry } from '../games/entry'
import { ALL_MODES, dailyDayOf, fitsMode, MODES, type Mode } from '../games/modes'
import { openCode } from '../games/saves'
import { readJson, storedKeys } from '../site/stored'
import { idsUnder, type Writing } from './database'

interface Found {
  code: string
  mode: Mode
  at: number
  autoplay: boolean
  elapsed?: number
}

interface Slot {
  name: string
  /** The key of its Best among the site's, if it has one. */
  key?: string
  best: number
  found: Found[]
}

type Fields = Record<string, unknown>

/** A challenge's save lacks the friend's game. */
const SAVED_MODES = ALL_MODES.filter((mode) => !MODES[mode].rival)

const fieldsOf = (json: unknown): Fields => ({ ...(json as Fields) })
const timeOf = (at: unknown): number =>
  typeof at === 'number' && at >= 0 && at < Date.UTC(9999) ? at : Date.now()

/** The board that a slot is for, by the options in its name. */
function boardIdIn(name: string): string | undefined {
  try {
    const [, size, target, , , , others] = JSON.parse(name.slice('g2048:'.length))
    return boardOf(createGame({ size, target, walls: others?.walls, merge: others?.merge }))?.id
  } catch {
    return undefined
  }
}

function readSlot(name: string, mode: Mode): Slot {
  const { records, solver, seconds, anyPosition } = MODES[mode]
  const boardId = records && boardIdIn(name)
  const { best, playedAt } = fieldsOf(readJson(`${name}:best`))
  const save = fieldsOf(readJson(`${name}:game`))
  // A side game that has an id was recorded as it was played, or was only looked at.
  const sessions = anyPosition && readJson('site:position:1') ? [] : [save, fieldsOf(save.replaced)]
  return {
    name,
    key: boardId && bestKey(mode, boardId),
    best: Number(best) || 0,
    found: sessions.flatMap(({ code, ranked, elapsed }) => {
      if (typeof code !== 'string') return []
      const autoplay = !!solver && !!records && !ranked
      const used = seconds && Math.min(Math.floor(Number(elapsed) / 1000) || 0, seconds)
      return { code, mode, at: timeOf(playedAt), autoplay, elapsed: used }
    }),
  }
}

function readSlots(): Slot[] {
  return SAVED_MODES.flatMap((mode) => {
    const keys = storedKeys(`g2048:["${MODES[mode].storageKey}",`)
    const names = new Set(keys.map((key) => key.replace(/\]:[^\]]*$/, ']')))
    return [...names].map((name) => readSlot(name, mode))
  })
}

function readRecent(slots: Slot[]): Found[] {
  const list = readJson('site:recent:1')
  return (Array.isArray(list) ? list : []).map(fieldsOf).flatMap((recent) => {
    const { code, score, rows, columns, at } = recent
    const mode = SAVED_MODES.find((saved) => MODES[saved].storageKey === recent.mode)
    if (typeof code !== 'string' || !mode) return []
    // The list has no marks, but only autoplay leaves a score above the best.
    const key = bestKey(mode, `${rows}x${columns}`)
    const best = slots.find((slot) => slot.key === key)?.best ?? Infinity
    return { code, mode, at: timeOf(at), autoplay: !!MODES[mode].solver && Number(score) > best }
  })
}

function toEntry({ code, mode, at, autoplay, elapsed }: Found): Entry | undefined {
  const game = openCode(code)
  if (!game?.moveCount) return
  const day = MODES[mode].dated && dailyDayOf(game)
  // A try that was begun on its day may have ended on the next.
  const late = day && utcDayOf(at - 86_400_000) > day ? true : undefined
  const aids: Aid[] = autoplay ? ['autoplay'] : []
  const notes = { startedAt: at, playedAt: at, aids, late, elapsed }
  return entryOf(game, { ...notes, mode: fitsMode(game, mode) ? mode : 'position' })
}

/** Each code is looked at once, so a game that the player has deleted stays deleted. */
export async function storeBoardSaves(writing: Writing): Promise<void> {
  const [games, meta] = [writing.objectStore('games'), writing.objectStore('meta')]
  const slots = readSlots()
  raiseBests(slots.flatMap(({ key, best }) => (key ? [[key, best]] : [])))

  // Saves first: where both hold a game, the save is the later.
  const found = [...slots.flatMap((slot) => slot.found), ...readRecent(slots)]
  const swept = new Set(await meta.get('swept'))
  const fresh = found.filter(({ code }) => !swept.has(fingerprint(code)))
  if (!fresh.length) return
  for (const entry of fresh.map(toEntry)) {
    // Where the library knows the deal, the board reports its turns, with all that a save lacks.
    if (entry && !(await games.count(idsUnder(entry.id)))) await games.put(entry)
  }
  const fingerprints = found.map(({ code }) => fingerprint(code))
  await meta.put(fingerprints, 'swept')
}

/** Lowers a Best to `score`. The boards' slots hold it too, and would bring it back. */
export function lowerBest(key: string, score: number): void {
  for (const slot of readSlots()) {
    if (slot.key === key && slot.best > score) localStorage.removeItem(`${slot.name}:best`)
  }
  bests.set({ ...bests.get(), [key]: score })
}
