// The contest's dates and a round's time limit, as this device's clock has them.
import type { ContestInfo, ContestState } from './types'

/** An HTTP date has no fractions, so a smaller difference between the clocks says nothing. */
const TOLERANCE_MS = 2000
/** A timer stands still while a device sleeps, and cannot be set for weeks ahead. */
const LONGEST_WAIT_MS = 60_000

export type Reading = Pick<ContestState, 'period' | 'secondsLeft'>

export interface Clock {
  /** `ahead` is how far the server's clock is ahead of ours. */
  setDates(info: ContestInfo, ahead: number): void
  setSecondsLeft(seconds: number | null): void
  /** In milliseconds. */
  closesIn(): number
  /** Gives a reading now, and another whenever it would differ. */
  tick(): void
  stop(): void
}

/** Without dates or a time limit it sets no timer. */
export function createClock(show: (reading: Reading) => void): Clock {
  const at = { opens: -Infinity, closes: Infinity, timeUp: Infinity }
  let timer: ReturnType<typeof setTimeout> | undefined

  function tick(): void {
    const now = Date.now()
    const left = Math.max(0, at.timeUp - now)
    const secondsLeft = left < Infinity ? Math.ceil(left / 1000) : null
    const nextSecond = secondsLeft ? at.timeUp - (secondsLeft - 1) * 1000 : Infinity
    const next = Math.min(...[at.opens, at.closes, nextSecond].filter((time) => time > now))
    clearTimeout(timer)
    if (next < Infinity) timer = setTimeout(tick, Math.min(next - now, LONGEST_WAIT_MS))
    show({
      period: now >= at.closes ? 'closed' : now < at.opens ? 'upcoming' : 'open',
      secondsLeft,
    })
  }

  return {
    setDates({ opens, closes }, ahead) {
      const shift = Math.abs(ahead) > TOLERANCE_MS ? ahead : 0
      at.opens = opens ? Date.parse(opens) - shift : -Infinity
      at.closes = closes ? Date.parse(closes) - shift : Infinity
    },
    setSecondsLeft(seconds) {
      at.timeUp = Date.now() + (seconds ?? Infinity) * 1000
    },
    closesIn: () => at.closes - Date.now(),
    tick,
    stop: () => clearTimeout(timer),
  }
}
