import { createGame, endReason, serialize, type Game, type GameOptions } from '@2048/react/core'
import { isDay } from './days'

/** The modes that a player chooses from. Each has records. */
export type OwnMode = 'classic' | 'power-ups' | 'timed' | 'daily'
/** A challenge and a position come from elsewhere, so they have none. */
export type Mode = OwnMode | 'challenge' | 'position'

export const OWN_MODES: OwnMode[] = ['classic', 'power-ups', 'timed', 'daily']

export const MODE_NAMES: Record<Mode, string> = {
  classic: 'Classic',
  'power-ups': 'Power-ups',
  timed: 'Timed',
  daily: 'Daily',
  challenge: 'Challenge',
  position: 'Side game',
}

export const TIMED_SECONDS = 180

/** Stored games were dealt by these. Other numbers would be another mode, with its own records. */
export const POWER_UPS = {
  swap: { start: 1, earnedBy: 256, max: 2 },
  remove: { start: 1, earnedBy: 512, max: 2 },
} as const

const DAILY_SEED = 'daily-'

export function isOwnMode(mode: string): mode is OwnMode {
  return (OWN_MODES as string[]).includes(mode)
}

/** The others are contests, with the clock or with other people. */
export function hasSolver(mode: Mode): boolean {
  return mode === 'classic' || mode === 'power-ups' || mode === 'position'
}

export function hasSizes(mode: Mode): boolean {
  return isOwnMode(mode) && mode !== 'daily'
}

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
export function fitsMode(game: Game, mode: OwnMode): boolean {
  if (mode === 'daily') return !!dailyDayOf(game)
  const { size, seed } = game.options
  const powerUps = mode === 'power-ups' ? POWER_UPS : undefined
  const isOffered = [game.rows, game.columns].every((side) => side >= 3 && side <= 8)
  return isOffered && dealOf(game.options) === dealOf({ size, seed, powerUps })
}

/** What a game says of itself. `day` comes with `daily`. */
export interface Kind {
  mode: OwnMode | 'position'
  day?: string
}

/** No code holds a clock, so a timed game is known only by having been ended. */
export function kindOf(game: Game): Kind {
  const day = dailyDayOf(game)
  if (day) return { mode: 'daily', day }
  if (fitsMode(game, 'power-ups')) return { mode: 'power-ups' }
  if (!fitsMode(game, 'classic')) return { mode: 'position' }
  return { mode: endReason(game) === 'ended' ? 'timed' : 'classic' }
}
