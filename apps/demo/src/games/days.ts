/** Days are UTC dates, such as 2030-01-02, so they sort as text. */

const DAY_MS = 86_400_000

export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10)
}

export function today(): string {
  return dayOf(Date.now())
}

/** False for a date that no calendar has, such as 2030-02-30. */
export function isDay(text: string): boolean {
  const time = Date.parse(text)
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(time) && dayOf(time) === text
}

export function addDays(day: string, days: number): string {
  return dayOf(Date.parse(day) + days * DAY_MS)
}

/** As in "5 h 12 min", rounded up to the minute. */
export function timeUntilTomorrow(now: number): string {
  const minutes = Math.ceil((DAY_MS - (now % DAY_MS)) / 60_000)
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`
}

/** As in "Jan 2, 2030", wherever the player is. */
export function dayName(day: string): string {
  return new Date(day).toLocaleDateString('en-US', { dateStyle: 'medium', timeZone: 'UTC' })
}
