import { createGame, serialize, type Game, type GameOptions } from '@2048/react/core'
import { dealerOf, type Board } from './boards'
import { isDay } from './days'

export type Mode = 'classic' | 'power-ups' | 'timed' | 'daily' | 'challenge' | 'position'

/** What a mode allows. */
export interface ModeRules {
  name: string
  /** A line on how it is played, where the board's own or the deal's does not say enough. */
  note?: string
  /** Its name in the address. */
  hash: string
  /** The key that its boards save under. */
  storageKey: string
  /** It is in the mode bar, and has a Best and records. The other modes' games come by link. */
  records?: true
  /** The player chooses the board, and can deal a new game on it. */
  boards?: true
  /** Its deal comes from a date. */
  dated?: true
  /** Its deal comes from a friend's game. */
  rival?: true
  /** It goes on from any position, and each tab has its own. */
  anyPosition?: true
  /** A deal is played once, with no undo. */
  oneTry?: true
  /** Hints and autoplay. */
  solver?: true
  powerUps?: true
  /** The time limit. */
  seconds?: number
}

export const MODES: Record<Mode, ModeRules> = {
  classic: {
    name: 'Classic',
    hash: '',
    storageKey: 'classic',
    records: true,
    boards: true,
    solver: true,
  },
  'power-ups': {
    name: 'Power-ups',
    note: 'Swap or remove tiles. Big merges earn more.',
    hash: 'power-ups',
    storageKey: 'power-ups',
    records: true,
    boards: true,
    solver: true,
    powerUps: true,
  },
  timed: {
    name: 'Timed',
    note: 'Three minutes, from your first move.',
    hash: 'timed',
    storageKey: 'timed',
    records: true,
    boards: true,
    seconds: 180,
  },
  daily: {
    name: 'Daily',
    hash: 'daily',
    storageKey: 'daily',
    records: true,
    dated: true,
    oneTry: true,
  },
  challenge: {
    name: 'Challenge',
    hash: 'challenge',
    storageKey: 'challenge',
    rival: true,
    oneTry: true,
  },
  position: {
    name: 'Side game',
    note: 'A side game, kept apart from your records.',
    hash: 'continued',
    storageKey: 'continued',
    anyPosition: true,
    solver: true,
  },
}

export const ALL_MODES = Object.keys(MODES) as Mode[]

/** The modes of the mode bar. */
export const OWN_MODES: Mode[] = ALL_MODES.filter((mode) => MODES[mode].records)

/**
 * What a mode deals on a board, but for the seed. Stored games were dealt by these numbers: others
 * would be another mode, with its own records.
 */
export function optionsOf(mode: Mode, { rules, earns }: Board): GameOptions {
  const charges = (earnedBy: number) => ({ start: 1, earnedBy, max: 2 })
  const powerUps = { swap: charges(earns.swap), remove: charges(earns.remove) }
  return { ...rules, powerUps: MODES[mode].powerUps && powerUps }
}

const DAILY_SEED = 'daily-'

export function dailySeed(day: string): string {
  return DAILY_SEED + day
}

/** The code of a game before its first move: two games with one deal get the same tiles. */
export function dealOf(options: GameOptions): string {
  return serialize(createGame(options))
}

/** The day of the daily challenge that a game was dealt as. */
export function dailyDayOf({ options }: Game): string | undefined {
  const day = options.seed.slice(DAILY_SEED.length)
  return isDay(day) && dealOf(options) === dealOf({ seed: dailySeed(day) }) ? day : undefined
}

/** Whether the mode could have dealt the game. */
export function fitsMode(game: Game, mode: Mode): boolean {
  const { dated, boards } = MODES[mode]
  if (dated) return !!dailyDayOf(game)
  if (!boards) return true
  const { options } = game
  const board = dealerOf(game)
  return !!board && dealOf(options) === dealOf({ ...optionsOf(mode, board), seed: options.seed })
}

/** What a game says of itself. `day` comes with `daily`. */
export interface Kind {
  mode: Mode
  day?: string
}

/** No code holds a clock, so a timed game is of the kind `classic`. */
export function kindOf(game: Game): Kind {
  const day = dailyDayOf(game)
  if (day) return { mode: 'daily', day }
  return { mode: OWN_MODES.find((mode) => fitsMode(game, mode)) ?? 'position' }
}
