import { isDecided } from '../games/counting'
import { addDays, dayOf } from '../games/days'
import type { Entry } from '../games/entry'

export interface Streak {
  /** Days in a row up to the latest daily that the player has had time to finish. */
  current: number
  longest: number
}

/** Days in a row, ending with `last`. */
interface Run {
  last: Entry
  length: number
}

/** A daily counts when it was not begun after its day, and is over or has made 2048. */
export function countsForStreak(entry: Entry): boolean {
  return !!entry.day && isDecided(entry) && !entry.late
}

/**
 * The last date on which a run can be carried on. A daily without `ownDate` was played when days
 * were UTC, and its player had until the next UTC day ended: in a zone ahead, that is a date later.
 */
function deadlineOf({ day, ownDate }: Entry): string {
  return ownDate ? addDays(day!, 1) : dayOf(Date.parse(addDays(day!, 2)) - 1)
}

function carriesOn({ last }: Run, next: Entry): boolean {
  return next.day! <= (next.ownDate ? deadlineOf(last) : addDays(last.day!, 1))
}

/** The run that each counted day ends. */
function runsOf(dailies: Entry[]): Map<string, Run> {
  const counted = new Map(dailies.filter(countsForStreak).map((entry) => [entry.day!, entry]))
  const runs = new Map<string, Run>()
  let run: Run | undefined
  for (const day of [...counted.keys()].sort()) {
    const last = counted.get(day)!
    run = { last, length: run && carriesOn(run, last) ? run.length + 1 : 1 }
    runs.set(day, run)
  }
  return runs
}

export function runEndingOn(dailies: Entry[], day: string): number {
  return runsOf(dailies).get(day)?.length ?? 0
}

/** A run may reach past today, with the daily of a friend's link from a zone ahead. */
export function streakOf(dailies: Entry[], today: string): Streak {
  const runs = [...runsOf(dailies).values()]
  const underWay = dailies.filter(
    (entry) => entry.day && !entry.late && !isDecided(entry) && today <= deadlineOf(entry),
  )
  // A try that runs past midnight holds the run that it will carry on.
  const isAlive = (run: Run): boolean =>
    today <= deadlineOf(run.last) || underWay.some((next) => carriesOn(run, next))
  const longestOf = (some: Run[]): number => Math.max(0, ...some.map(({ length }) => length))
  return {
    current: longestOf(runs.filter(isAlive)),
    longest: longestOf(runs),
  }
}
