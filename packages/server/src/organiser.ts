// What the organiser may do to the contest as a whole.
import type { Overview, TermsChange } from '@2048/core/internal'
import { showTerms } from './info'
import { COUNTDOWN_MS } from './limits'
import { countPlayers } from './players'
import { Refusal } from './refusal'
import type { Scope } from './scope'
import { randomId } from './secrets'
import { changeState, readMoment, type Moment } from './state'
import { checkOpen, liveRoundOf } from './timing'

export async function showOverview(scope: Scope): Promise<Overview> {
  const [moment, players] = await Promise.all([readMoment(scope), countPlayers(scope)])
  return { ...showTerms(scope, moment), players, hasReward: !!scope.settings.reward }
}

function datesAfter(moment: Moment, change: TermsChange): Pick<Moment, 'opens' | 'closes'> {
  const { now } = moment
  function dateOf(name: 'opens' | 'closes'): number | null {
    const text = change[name]
    if (text === undefined) return moment[name]
    return text === 'now' ? now : text === null ? null : Date.parse(text)
  }
  const [opens, closes] = [dateOf('opens'), dateOf('closes')]
  if ((opens ?? -Infinity) < (closes ?? Infinity)) return { opens, closes }
  if (change.opens === 'now' && change.closes === undefined) return { opens, closes: null }
  if (change.closes === 'now' && change.opens === undefined) return { opens: null, closes }
  throw new Refusal('invalid-request', 'closes must be later than opens.')
}

export function changeTerms(scope: Scope, change: TermsChange): Promise<void> {
  return changeState(scope, (moment) => {
    const { tries = moment.tries, joining = moment.joining } = change
    return { tries, joining, ...datesAfter(moment, change) }
  })
}

/** Deletes every round, which gives all tries back and frees the rules. Players, blocks and rewards stay. */
export function clearScores(outer: Scope): Promise<void> {
  return changeState(outer, async (_, { db, contest }) => {
    await db.updateTable('g2048_contests').set({ rules: '' }).where('id', '=', contest).execute()
    await db
      .updateTable('g2048_players')
      .set({ tries_used: 0 })
      .where('contest', '=', contest)
      .execute()
    await db.deleteFrom('g2048_rounds').where('contest', '=', contest).execute()
    return { heat: null }
  })
}

export function startLiveRound(scope: Scope): Promise<void> {
  const { live, timeLimit } = scope.settings
  if (!live) throw new Refusal('not-allowed', 'The contest is not live.')
  return changeState(scope, (moment) => {
    checkOpen(moment)
    const { number = 0, phase = 'over' } = liveRoundOf(moment) ?? {}
    if (phase !== 'over') throw new Refusal('round-under-way', 'The last round is not over yet.')
    const startsAt = moment.now + COUNTDOWN_MS
    const endsAt = startsAt + Math.round(timeLimit! * 1000)
    return { heat: { number: number + 1, seed: randomId(), startsAt, endsAt } }
  })
}

export function endLiveRound(scope: Scope): Promise<void> {
  return changeState(scope, (moment) => {
    if (liveRoundOf(moment)?.phase !== 'playing') {
      throw new Refusal('not-allowed', 'No live round is being played.')
    }
    return { heat: { ...moment.heat!, endsAt: moment.now } }
  })
}
