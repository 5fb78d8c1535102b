import { addDays } from '../games/days'
import type { Entry } from '../games/entry'

export interface Streak {
  /** Days in a row up to today, or up to yesterday while today's is still to be finished. */
  current: number
  longest: number
}

/** A daily counts when it was begun on its day, and has been finished. */
export function countsForStreak({ day, late, over }: Entry): boolean {
  return !!day && over && !late
}

export function streakOf(entries: Entry[], today: string): Streak {
  const days = new Set(entries.filter(countsForStreak).map(({ day }) => day!))
  const runs = new Map<string, number>()
  let longest = 0
  for (const day of [...days].sort()) {
    const run = (runs.get(addDays(day, -1)) ?? 0) + 1
    runs.set(day, run)
    longest = Math.max(longest, run)
  }
  return { current: runs.get(today) ?? runs.get(addDays(today, -1)) ?? 0, longest }
}
