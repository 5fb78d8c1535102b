/** A stopwatch that needs no timer. Times are in milliseconds. */
export interface Clock {
  /** Up to `since`. */
  readonly elapsed: number
  /** When it last began to run. Absent while it rests. */
  readonly since?: number
  /** Whether the ending has been proposed, which a controlling host may have refused. */
  readonly expired?: boolean
}

/** The present, as the clock needs to know it. */
export interface Moment {
  readonly now: number
  readonly settings: { readonly timeLimit?: number }
}

const limitOf = ({ settings }: Moment): number => (settings.timeLimit ?? Infinity) * 1000

/** Never more than the limit. */
export function elapsedOn(clock: Clock | undefined, moment: Moment): number {
  const { elapsed = 0, since = moment.now } = clock ?? {}
  return Math.min(elapsed + (moment.now - since), limitOf(moment))
}

export function timeLeftOn(clock: Clock | undefined, moment: Moment): number {
  return limitOf(moment) - elapsedOn(clock, moment)
}

export function isTimeUp(clock: Clock | undefined, moment: Moment): boolean {
  return timeLeftOn(clock, moment) === 0
}

/** The same clock if it already runs or rests as asked, or has not started. */
export function setRunning(
  clock: Clock | undefined,
  running: boolean,
  moment: Moment,
): Clock | undefined {
  if (!clock || running === (clock.since !== undefined)) return clock
  return { ...clock, elapsed: elapsedOn(clock, moment), since: running ? moment.now : undefined }
}
