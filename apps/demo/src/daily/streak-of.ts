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

/** For each day that counts, how many in a row end with it. */
function runsOf(entries: Entry[]): Map<string, number> {
  const days = new Set(entries.filter(countsForStreak).map(({ day }) => day!))
  const runs = new Map<string, number>()
  for (const day of [...days].sort()) runs.set(day, (runs.get(addDays(day, -1)) ?? 0) + 1)
  return runs
}

export function runEndingOn(entries: Entry[], day: string): number {
  return runsOf(entries).get(day) ?? 0
}

export function streakOf(entries: Entry[], today: string): Streak {
  const runs = runsOf(entries)
  return {
    current: runs.get(today) ?? runs.get(addDays(today, -1)) ?? 0,
    longest: Math.max(0, ...runs.values()),
  }
}
