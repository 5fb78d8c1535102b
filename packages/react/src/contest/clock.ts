// What a contest's dates and deadlines mean at one moment. Every time here is the server's.
import type { Terms } from '@2048/core/internal'
import type { ContestState } from './types'

/** Without a time limit, the close is counted down only when it is nearer than this. */
const LAST_HOUR = 3600

const timeOf = (date: string | null): number | undefined => (date ? Date.parse(date) : undefined)

export const secondsUntil = (time: number, now: number): number =>
  Math.max(0, Math.ceil((time - now) / 1000))

export function periodOf({ opens, closes }: Terms, now: number): ContestState['period'] {
  if (now >= (timeOf(closes) ?? Infinity)) return 'closed'
  return now < (timeOf(opens) ?? -Infinity) ? 'upcoming' : 'open'
}

/** What the clock of a round shows, if it has one. */
export function secondsLeftOf(terms: Terms, endsAt: number | null, now: number): number | null {
  const seconds = secondsUntil(endsAt ?? Infinity, now)
  if (terms.timeLimit) return Math.min(seconds, Math.ceil(terms.timeLimit))
  return seconds < LAST_HOUR ? seconds : null
}

/** The time that a round would have if it began now, or at the opening. */
export function secondsOfNextRound(terms: Terms, now: number): number | null {
  const endsAt = periodOf(terms, now) === 'closed' ? null : (timeOf(terms.closes) ?? null)
  return secondsLeftOf(terms, endsAt, Math.max(now, timeOf(terms.opens) ?? now))
}

/** The seconds until a live round starts, during its countdown. */
export function countdownOf({ liveRound }: Terms, now: number): number | null {
  return (liveRound?.phase === 'countdown' && secondsUntil(liveRound.startsAt, now)) || null
}

/** The milliseconds until a second goes by on one of the clocks, or `undefined` if none is running. */
export function nextTick(terms: Terms, endsAt: number | null, now: number): number | undefined {
  const waits = [timeOf(terms.opens), timeOf(terms.closes), terms.liveRound?.startsAt, endsAt]
    .map((time) => (time ?? 0) - now)
    .filter((wait) => wait > 0)
  return waits.length ? Math.min(...waits.map((wait) => wait % 1000 || 1000)) : undefined
}

/** A day and a time, as the device writes them in this language. */
export const writeDate = (date: string | number, lang?: string): string =>
  new Date(date).toLocaleString(lang, { dateStyle: 'medium', timeStyle: 'short' })
