// Reads what only the boards' saves hold: the games and Bests from before the library, and those
// that outlived it. This is the one place that knows the names of the package's slots, which
// docs/reference/save-format.md specifies.
import { createGame, type Game } from '@2048/react/core'
import * as v from 'valibot'
import { bestKey } from '../games/bests'
import { boardOf } from '../games/boards'
import { utcDayOf } from '../games/days'
import { entryOf, type Aid, type Entry } from '../games/entry'
import { ALL_MODES, dailyDayOf, fitsMode, MODES, type Mode } from '../games/modes'
import { openCode } from '../games/open-code'
import { LATEST_TIME, upTo } from '../site/json'
import { readJson, storedKeys } from '../site/stored'

const Count = v.fallback(upTo(Infinity), 0)
const Time = v.fallback(upTo(LATEST_TIME), Date.now)
const Best = v.object({ best: Count, playedAt: Time })
const Session = v.object({
  code: v.string(),
  ranked: v.fallback(v.boolean(), true),
  elapsed: Count,
})
const Recent = v.object({
  mode: v.string(),
  code: v.string(),
  score: Count,
  rows: Count,
  columns: Count,
  at: Time,
})

/** The items that fit `schema`. A damaged one costs no other. */
function soundOnes<T>(schema: v.GenericSchema<unknown, T>, items: unknown): T[] {
  const results = Array.isArray(items) ? items.map((item) => v.safeParse(schema, item)) : []
  return results.flatMap((result) => (result.success ? [result.output] : []))
}

export interface SavedGame {
  code: string
  mode: Mode
  at: number
  autoplay: boolean
  elapsed?: number
}

export interface BoardSaves {
  /** Where two are one game, the later comes first. */
  games: SavedGame[]
  bests: [key: string, score: number][]
}

/** A challenge's save lacks the friend's game. */
const SAVED_MODES = ALL_MODES.filter((mode) => !MODES[mode].rival)

/** The board that a slot is for, by the options in its name. */
function boardIdIn(name: string): string | undefined {
  try {
    const [, size, target, , , , others] = JSON.parse(name.slice('g2048:'.length))
    return boardOf(createGame({ size, target, walls: others?.walls, merge: others?.merge }))?.id
  } catch {
    return undefined
  }
}

function readSlot(name: string, mode: Mode): BoardSaves {
  const { records, solver, seconds, anyPosition } = MODES[mode]
  const boardId = records && boardIdIn(name)
  const { best, playedAt } = v.parse(Best, { ...readJson(`${name}:best`)! })
  const save = readJson(`${name}:game`) as { replaced?: unknown } | undefined
  // A side game that has an id was recorded as it was played, or was only looked at.
  const sessions = anyPosition && readJson('site:position:1') ? [] : [save, save?.replaced]
  return {
    bests: boardId ? [[bestKey(mode, boardId), best]] : [],
    games: soundOnes(Session, sessions).map(({ code, ranked, elapsed }) => ({
      code,
      mode,
      at: playedAt,
      autoplay: !!solver && !!records && !ranked,
      elapsed: seconds && Math.min(Math.floor(elapsed / 1000), seconds),
    })),
  }
}

function readRecent(bests: Map<string, number>): SavedGame[] {
  return soundOnes(Recent, readJson('site:recent:1')).flatMap((recent) => {
    const { code, score, rows, columns, at } = recent
    const mode = SAVED_MODES.find((saved) => MODES[saved].storageKey === recent.mode)
    if (!mode) return []
    // The list has no marks, but only autoplay leaves a score above the best.
    const best = bests.get(bestKey(mode, `${rows}x${columns}`)) ?? Infinity
    return { code, mode, at, autoplay: !!MODES[mode].solver && score > best }
  })
}

export function readBoardSaves(): BoardSaves {
  const slots = SAVED_MODES.flatMap((mode) => {
    const keys = storedKeys(`g2048:["${MODES[mode].storageKey}",`)
    const names = new Set(keys.map((key) => key.replace(/\]:[^\]]*$/, ']')))
    return [...names].map((name) => readSlot(name, mode))
  })
  const bests = slots.flatMap((slot) => slot.bests)
  return { games: [...slots.flatMap((slot) => slot.games), ...readRecent(new Map(bests))], bests }
}

export function entryOfSave({ code, mode, at, autoplay, elapsed }: SavedGame): Entry | undefined {
  const game = openCode(code)
  if (!game?.moveCount) return
  const day = MODES[mode].dated && dailyDayOf(game)
  // A try that was begun on its day may have ended on the next.
  const late = day && utcDayOf(at - 86_400_000) > day ? true : undefined
  const aids: Aid[] = autoplay ? ['autoplay'] : []
  const notes = { startedAt: at, playedAt: at, aids, late, elapsed }
  return entryOf(game, { ...notes, mode: fitsMode(game, mode) ? mode : 'position' })
}

/** A side game that an earlier release saved: the tab's own, or the one that all tabs shared. */
export function savedSideGame(area: 'localStorage' | 'sessionStorage'): Game | undefined {
  const save = readJson('g2048:["continued",4,2048,0.1,2,0,null,null]:game', area)
  return openCode(soundOnes(Session, [save])[0]?.code)
}
