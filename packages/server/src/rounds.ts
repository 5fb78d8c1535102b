// What a round accepts, and what its player may know of it.
import type { Game } from '@2048/core'
import {
  historyOf,
  includesTurns,
  internalOf,
  nextSpawns,
  snapshotOf,
  splitTurns,
  SUPPLIED_SLIDES,
  type NewTurns,
  type Progress,
  type Round,
  type Turns,
} from '@2048/core/internal'
import { sql } from 'kysely'
import type { RoundRow } from './database/tables'
import { playerOf, type Sender } from './players'
import { Refusal } from './refusal'
import { inTransaction, type Scope } from './scope'
import { momentColumns, momentOf, type Moment, type MomentRow } from './state'
import { endOf, isEarly, isOver, isSecret } from './timing'
import { codeOf, columnsOf, gameAt, playOn, recordingOf } from './turns'

/** When a round's latest turns come to this many characters, they go into its code. */
const FOLD_AT = 256

const positionOf = ({ settings }: Scope, { game }: RoundRow): Game | null =>
  game ? gameAt(game, settings.gameOptions) : null

function summarise(
  scope: Scope,
  moment: Moment,
  round: RoundRow,
  game: Game | null,
): Omit<Round, 'position'> {
  const over = isOver(scope, moment, round)
  const end = endOf(scope, moment, round)
  return {
    id: round.id,
    moveCount: round.moves,
    score: round.score,
    spawns: over ? [] : nextSpawns(game!, SUPPLIED_SLIDES),
    endsAt: end < Infinity ? end : null,
    over,
    code: isSecret(scope, moment, round) ? null : codeOf(round),
  }
}

/** The round for its own player. Nothing in it comes from the seed but its tiles and the next spawns. */
export function showRound(
  scope: Scope,
  moment: Moment,
  round: RoundRow,
  { history }: Turns = recordingOf(round),
): Round {
  const game = positionOf(scope, round)
  const position = game && snapshotOf(game, history)
  return { ...summarise(scope, moment, round, game), position }
}

/** Nearly every request comes here and to `update`, and the query builder would add a tenth to its time. */
async function readRound(scope: Scope, sender: Sender, id: string): Promise<[RoundRow, Moment]> {
  const { rows } = await sql<RoundRow & MomentRow>`select ${momentColumns(scope)}, g2048_rounds.*
    from g2048_rounds
    where id = ${id} and contest = ${scope.contest} and player = ${playerOf(scope, sender)}`.execute(
    scope.db,
  )
  const moment = rows[0] && momentOf(scope, rows[0])
  if (!moment || isEarly(moment, rows[0]!))
    throw new Refusal('not-found', 'You have no such round.')
  return [rows[0]!, moment]
}

/** False if the round has changed since it was read. */
async function update({ db }: Scope, round: RoundRow, next: RoundRow): Promise<boolean> {
  const code = next.code === round.code ? sql`code` : next.code
  const { numAffectedRows } = await sql`update g2048_rounds
    set revision = revision + 1, code = ${code}, turns = ${next.turns}, game = ${next.game},
      ended = ${next.ended}, score = ${next.score}, top_tile = ${next.top_tile}, moves = ${next.moves},
      played_at = ${next.played_at}, precedence = ${next.precedence}, best = ${next.best}
    where id = ${round.id} and revision = ${round.revision}`.execute(db)
  return !!numAffectedRows
}

function save(outer: Scope, round: RoundRow, next: RoundRow): Promise<boolean> {
  if (round.best || !next.best || round.to_beat < 0) return update(outer, round, next)
  // It takes an earlier round's place on the leaderboard.
  return inTransaction(outer, async (scope) => {
    if (!(await update(scope, round, next))) return false
    await scope.db
      .updateTable('g2048_rounds')
      .set({ best: 0 })
      .where('contest', '=', scope.contest)
      .where('player', '=', round.player)
      .where('number', '<', round.number)
      .where('best', '>', 0)
      .execute()
    return true
  })
}

/** The round once it has gone on to `game`, whose history is that of the new turns alone. */
function advance(round: RoundRow, { now, microsecond }: Moment, game: Game): RoundRow {
  const next: RoundRow = {
    ...round,
    ...columnsOf(game),
    turns: round.turns + historyOf(game),
    played_at: game.moveCount > round.moves ? now : round.played_at,
    precedence: game.score > round.score ? -microsecond : round.precedence,
    best: game.moveCount > 0 && game.score > round.to_beat ? 1 : 0,
  }
  if (!next.ended && next.turns.length < FOLD_AT) return next
  return { ...next, code: codeOf(next, !!internalOf(game).ended), turns: '' }
}

/** The turns that the round has after its first `from`. Its code is read only if they reach into it. */
function turnsAfter(round: RoundRow, from: number, readAll: () => Turns): Turns {
  const count = round.moves - from
  if (count < 0) throw new Refusal('invalid-turns', 'from is more turns than the round has.')
  const latest = splitTurns(round.turns)
  if (count <= latest.length && !round.ended) {
    return { history: latest.slice(latest.length - count).join(''), ended: false }
  }
  const { history, ended } = readAll()
  return { history: splitTurns(history).slice(from).join(''), ended }
}

/** Plays the turns that the round lacks. The answer comes once they are on the disk. */
export async function acceptTurns(
  scope: Scope,
  sender: Sender,
  id: string,
  body: NewTurns,
): Promise<Progress> {
  const [round, moment] = await readRound(scope, sender, id)
  const { now } = moment
  const sent = { history: body.turns, ended: !!body.end }
  let all: Turns | undefined
  // Reading a long round's code is most of what a refusal costs.
  const readAll = (): Turns => (all ??= recordingOf(round))
  const held = turnsAfter(round, body.from, readAll)
  const isNews = !includesTurns(held, sent)
  const goesOn = includesTurns(sent, held)

  if (isNews && goesOn && !isOver(scope, moment, round)) {
    const fresh = { ...sent, history: sent.history.slice(held.history.length) }
    const game = playOn(positionOf(scope, round)!, fresh)
    const next = advance(round, moment, game)
    // A write fails only if a racing request has made its own, so this one starts again from that.
    if (!(await save(scope, round, next))) return acceptTurns(scope, sender, id, body)
    return { now, ...summarise(scope, moment, next, game) }
  }
  // Giving up a round that is over asks for nothing.
  if (sent.history === held.history) {
    return { now, ...summarise(scope, moment, round, positionOf(scope, round)) }
  }
  const shown = showRound(scope, moment, round, readAll())
  if (!isNews) return { now, ...shown }
  if (goesOn) throw new Refusal('round-over', 'This round is over.', { round: shown })
  const message = 'This round has gone another way, perhaps on another device.'
  throw new Refusal('diverged', message, { round: shown })
}
