import { parseLink, type Game } from '@2048/react/core'
import { addDays, dayName, isDay, today } from '../games/days'
import type { Entry } from '../games/entry'
import { kindOf, type Mode } from '../games/modes'
import { dailyTry, isLiveDaily, isUnderWay } from '../games/saves'
import { PLAY_FROM } from '../site/paths'

/** What an address asks to play. */
export interface Route {
  mode: Mode
  /** The daily's date. */
  day?: string
  /** A friend's game of the same deal. */
  rival?: Game
  /** A game to put on the board in place of the saved one. `entry` is absent for a new position. */
  arrival?: { game: Game; entry?: Entry }
  /** What was wrong with the address. */
  problem?: string
}

export const RESUME = 'resume='
const DAILY = 'daily='
const CHALLENGE = 'challenge='

/** Midnight does not take away a try that is under way. */
function currentDay(): string {
  const yesterday = addDays(today(), -1)
  return !dailyTry(today())?.moveCount && isUnderWay(dailyTry(yesterday)) ? yesterday : today()
}

function dailyRoute(day: string, rival?: Game): Route {
  if (isDay(day) && day <= today()) return { mode: 'daily', day, rival }
  const problem = isDay(day)
    ? `The daily of ${dayName(day)} is not open yet, so this is today’s.`
    : 'This link has no date such as 2030-01-02, so this is today’s daily.'
  return { mode: 'daily', day: today(), problem }
}

function challengeRoute(hash: string): Route {
  const result = parseLink(`#${hash}`)
  if (!result.ok) {
    return { mode: 'classic', problem: `This challenge cannot be opened. ${result.error.message}` }
  }
  const { day } = kindOf(result.value)
  // A daily has one try, so its challenge must not be a rehearsal.
  return day ? dailyRoute(day, result.value) : { mode: 'challenge', rival: result.value }
}

function positionRoute(hash: string): Route {
  const result = parseLink(`#${hash}`)
  if (!result.ok) {
    return { mode: 'classic', problem: `This position cannot be opened. ${result.error.message}` }
  }
  const game = result.value
  if (!isLiveDaily(game)) return { mode: 'position', arrival: { game } }
  const problem = 'That position is from this daily. It opens once your try is over.'
  return { ...dailyRoute(kindOf(game).day!), problem }
}

export function routeOf(hash: string): Route {
  if (hash.startsWith(CHALLENGE)) return challengeRoute(hash)
  if (hash.startsWith(PLAY_FROM)) return positionRoute(hash)
  // A link may have caught the full stop of its sentence, or a tracker's query.
  if (hash.startsWith(DAILY)) return dailyRoute(hash.slice(DAILY.length).replace(/[^\d-].*/, ''))
  const name = hash.replace(/[^\w-].*/, '')
  if (name === 'daily') return { mode: 'daily', day: currentDay() }
  if (name === 'continued') return { mode: 'position' }
  return { mode: name === 'power-ups' || name === 'timed' ? name : 'classic' }
}

/** The address at which a mode's game, or one of the library, is played. */
export function hashOf({ mode, day, rival }: Pick<Entry, 'mode' | 'day' | 'rival'>): string {
  if (rival) return CHALLENGE + rival
  if (day) return DAILY + day
  if (mode === 'position') return 'continued'
  return mode === 'classic' ? '' : mode
}
