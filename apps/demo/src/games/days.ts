// A day is a date such as 2030-01-02, so days sort as text. Today is the player's own date.

const MINUTE_MS = 60_000
const HOUR_MS = 60 * MINUTE_MS
const DAY_MS = 24 * HOUR_MS

export function utcDayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10)
}

/** The date on the player's own calendar. */
export function dayOf(time: number): string {
  return utcDayOf(time - new Date(time).getTimezoneOffset() * MINUTE_MS)
}

export function today(): string {
  return dayOf(Date.now())
}

/** Whether the day has begun anywhere. The first time zone is 14 hours ahead of UTC. */
export function hasDawned(day: string): boolean {
  return day <= utcDayOf(Date.now() + 14 * HOUR_MS)
}

/** False for a date that no calendar has, such as 2030-02-30. */
export function isDay(text: string): boolean {
  const time = Date.parse(text)
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(time) && utcDayOf(time) === text
}

export function addDays(day: string, days: number): string {
  return utcDayOf(Date.parse(day) + days * DAY_MS)
}

/** As in "5 h 12 min", rounded up to the minute. */
export function timeUntilTomorrow(now: number): string {
  const minutes = Math.ceil((new Date(now).setHours(24, 0, 0, 0) - now) / MINUTE_MS)
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`
}

/** As in "Jan 2, 2030", wherever the player is. */
export function dayName(day: string): string {
  return new Date(day).toLocaleDateString('en-US', { dateStyle: 'medium', timeZone: 'UTC' })
}
