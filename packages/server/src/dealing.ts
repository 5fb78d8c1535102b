// Who may start a round, and its deal.
import { createGame, serialize } from '@2048/core'
import type { PlayerRow, RoundRow } from './database/tables'
import { readVisit, checkNotBlocked, type Visit } from './players'
import { Refusal } from './refusal'
import { inTransaction, type Scope } from './scope'
import { randomId } from './secrets'
import { readMoment, type Moment } from './state'
import { checkOpen, isOver, liveRoundOf } from './timing'
import { columnsOf } from './turns'

/** The two rounds that say how a player stands. They may be the same one. */
export interface OwnRounds {
  last?: RoundRow
  best?: RoundRow
}

export async function readOwnRounds(
  { db, contest }: Scope,
  player?: PlayerRow,
): Promise<OwnRounds> {
  if (!player?.tries_used) return {}
  const rounds = await db
    .selectFrom('g2048_rounds')
    .selectAll()
    .where('contest', '=', contest)
    .where('player', '=', player.id)
    .where((is) => is.or([is('number', '=', player.tries_used), is('best', '>', 0)]))
    .execute()
  return {
    last: rounds.find(({ number }) => number === player.tries_used),
    best: rounds.find(({ best }) => best),
  }
}

/** Whether the player has a round to be dealt now. Refuses if they may not have one. */
function needsDeal(scope: Scope, { moment, player }: Visit, { last }: OwnRounds): boolean {
  if (last && !isOver(scope, moment, last)) return false
  if (scope.settings.live) {
    const { number, phase = 'over' } = liveRoundOf(moment) ?? {}
    if (number === last?.heat || phase === 'finishing' || phase === 'over') return false
  }
  checkOpen(moment)
  if (player!.tries_used < (moment.tries ?? Infinity)) return true
  throw new Refusal('no-tries', 'You have no tries left.')
}

/** Stores a new round, unless a racing request has changed the player since they were read. */
async function deal(scope: Scope, { heat, played }: Moment, player: PlayerRow): Promise<void> {
  const { db, contest, settings } = scope
  const number = player.tries_used + 1
  if (!played) {
    await db
      .updateTable('g2048_contests')
      .set({ rules: settings.spelledRules })
      .where('id', '=', contest)
      .where('rules', '=', '')
      .execute()
  }
  const { numUpdatedRows } = await db
    .updateTable('g2048_players')
    .set({ tries_used: number })
    .where('contest', '=', contest)
    .where('id', '=', player.id)
    .where('tries_used', '=', player.tries_used)
    .where('blocked', '=', 0)
    .executeTakeFirst()
  if (!numUpdatedRows) return
  // The clock starts after any wait for locks. This also refuses if a process with other rules came first.
  const { now, microsecond, ...latest } = await readMoment(scope)
  if (!latest.played || latest.heat?.seed !== heat?.seed) {
    throw new Refusal('unavailable', 'The organiser has just changed the contest. Ask again.')
  }
  // Turns that are on their way must not add to the last round once this one knows what to beat.
  const last = await db
    .updateTable('g2048_rounds')
    .set((row) => ({ ended: 1, revision: row('revision', '+', 1) }))
    .where('contest', '=', contest)
    .where('player', '=', player.id)
    .where('number', '=', player.tries_used)
    .returning(['best', 'score', 'to_beat'])
    .executeTakeFirst()
  const game = createGame({ ...settings.rules, seed: heat?.seed ?? randomId() })
  const dealtAt = heat?.startsAt ?? now
  const round: RoundRow = {
    ...columnsOf(game),
    id: randomId(),
    contest,
    player: player.id,
    number,
    heat: heat?.number ?? 0,
    revision: 0,
    code: serialize(game),
    turns: '',
    dealt_at: dealtAt,
    played_at: dealtAt,
    precedence: -microsecond,
    to_beat: last?.best ? last.score : (last?.to_beat ?? -1),
    // It joins the leaderboard when it has been played.
    best: 0,
    reward_asked: 0,
  }
  await db.insertInto('g2048_rounds').values(round).execute()
}

/**
 * Deals a player their next round, unless one is under way or they must wait for the organiser. It is
 * one transaction, so a start that times out is rolled back and spends no try.
 */
export async function startRound(scope: Scope, visit: Visit): Promise<[Visit, OwnRounds]> {
  const { sender, moment, player } = visit
  checkNotBlocked(visit)
  if (!player) throw new Refusal('not-found', 'You have been removed from this contest.')
  const own = await readOwnRounds(scope, player)
  if (!needsDeal(scope, visit, own)) return [visit, own]
  await inTransaction(scope, (inner) => deal(inner, moment, player))
  const dealt = await readVisit(scope, sender)
  return [dealt, await readOwnRounds(scope, dealt.player)]
}
