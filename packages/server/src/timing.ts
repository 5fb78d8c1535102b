// When a contest is open, when a round is over, and when its code may be seen.
import type { LiveRound } from '@2048/core/internal'
import type { RoundRow } from './database/tables'
import { GRACE_MS } from './limits'
import { Refusal } from './refusal'
import type { Scope } from './scope'
import type { Moment } from './state'

export type Timed = Pick<RoundRow, 'heat' | 'ended' | 'dealt_at'>

export function checkNotClosed({ now, closes }: Moment): void {
  if (now >= (closes ?? Infinity)) throw new Refusal('closed', 'The contest has closed.')
}

export function checkOpen(moment: Moment): void {
  checkNotClosed(moment)
  if (moment.now < (moment.opens ?? 0)) {
    throw new Refusal('not-open', 'The contest has not opened yet.')
  }
}

/** When the round's time is up or the contest closes. It is `Infinity` if neither will happen. */
export function endOf({ settings }: Scope, { heat, closes }: Moment, round: Timed): number {
  const timeUp =
    round.heat === heat?.number
      ? heat.endsAt
      : round.dealt_at + (settings.timeLimit ?? Infinity) * 1000
  return Math.min(timeUp, closes ?? Infinity)
}

const hasTime = (scope: Scope, moment: Moment, round: Timed): boolean =>
  round.heat >= (moment.heat?.number ?? 0) && moment.now < endOf(scope, moment, round) + GRACE_MS

export function isOver(scope: Scope, moment: Moment, round: Timed): boolean {
  return !!round.ended || !hasTime(scope, moment, round)
}

/** Whether anybody may still play the round's deal. In a live round, others may after its player. */
export function isSecret(scope: Scope, moment: Moment, round: Timed): boolean {
  return round.heat ? hasTime(scope, moment, round) : !isOver(scope, moment, round)
}

/** A live round is stored during its countdown, but nobody sees its tiles before the start. */
export const isEarly = ({ now }: Moment, round: Timed): boolean =>
  round.heat > 0 && now < round.dealt_at

export function liveRoundOf({ heat, closes, now }: Moment): LiveRound | null {
  if (!heat) return null
  const { number, startsAt } = heat
  const endsAt = Math.min(heat.endsAt, closes ?? Infinity)
  if (now >= endsAt) {
    return { number, startsAt, endsAt, phase: now < endsAt + GRACE_MS ? 'finishing' : 'over' }
  }
  return { number, startsAt, endsAt, phase: now < startsAt ? 'countdown' : 'playing' }
}
