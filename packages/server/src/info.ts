// What a page is told of the contest and of its own player.
import type { Info, Me, Terms } from '@2048/core/internal'
import { readOwnRounds, type OwnRounds } from './dealing'
import { needsFields } from './fields'
import { rankOf } from './leaderboard'
import type { Visit } from './players'
import type { Rewards } from './rewards'
import { showRound } from './rounds'
import type { Scope } from './scope'
import type { Moment } from './state'
import { isEarly, isOver, liveRoundOf } from './timing'

const isoOf = (time: number | null): string | null =>
  time === null ? null : new Date(time).toISOString()

export function showTerms({ settings }: Scope, moment: Moment): Terms {
  const { rules, timeLimit = null, live = false, fields } = settings
  const { now, title, tries, joining } = moment
  const dates = { opens: isoOf(moment.opens), closes: isoOf(moment.closes) }
  return {
    now,
    title,
    rules,
    timeLimit,
    tries,
    ...dates,
    joining,
    live,
    liveRound: liveRoundOf(moment),
    fields,
  }
}

async function showMe(
  scope: Scope,
  rewards: Rewards,
  visit: Visit,
  { last, best }: OwnRounds,
): Promise<Me | null> {
  const { settings } = scope
  const { sender, moment, player } = visit
  const name = (player?.renamed ? player : (sender.account ?? player))?.name
  if (name === undefined) return null
  const begun = last && !isEarly(moment, last) ? last : undefined
  const over = begun && isOver(scope, moment, begun)
  // The host may take a while, and the rank should be the fresher of the two.
  const reward = player ? await rewards.of(moment, player) : { reward: null, rewardPending: false }
  return {
    name,
    triesLeft: moment.tries && Math.max(0, moment.tries - (player?.tries_used ?? 0)),
    best: best?.score ?? null,
    rank: best ? await rankOf(scope, best) : null,
    round: begun && !over ? showRound(scope, moment, begun) : null,
    lastRound: over ? { id: begun.id, moveCount: begun.moves, score: begun.score } : null,
    joined: !!player,
    needsFields: needsFields(settings.fields, player?.fields),
    canRename: !sender.account && !player?.renamed,
    canLeave: !sender.account && !settings.reward,
    liveRound: last?.heat || null,
    ...reward,
  }
}

/** `own` spares a query, where the player's rounds have just been read. */
export async function showInfo(
  scope: Scope,
  rewards: Rewards,
  visit: Visit,
  own?: OwnRounds,
): Promise<Info> {
  const me = await showMe(scope, rewards, visit, own ?? (await readOwnRounds(scope, visit.player)))
  return {
    ...showTerms(scope, visit.moment),
    me,
    ...(scope.settings.player && !me && { signIn: true }),
    ...(visit.blocked && { blocked: true }),
  }
}
