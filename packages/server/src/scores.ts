// The whole ranking, for the organiser.
import type { FieldValues } from '@2048/core/internal'
import type { RoundRow } from './database/tables'
import { IS_BEST } from './leaderboard'
import type { Scope } from './scope'
import { readMoment } from './state'
import { isSecret } from './timing'
import { codeOf } from './turns'
import type { Score } from './types'

const CODES_PER_QUERY = 500

/** It is at least a millisecond, so that a round sent at once has a speed to show for it. */
export const secondsOf = (round: Pick<RoundRow, 'played_at' | 'dealt_at'>): number =>
  Math.max(1, round.played_at - round.dealt_at) / 1000

async function readCodes({ db }: Scope, ids: string[]): Promise<Map<string, string>> {
  if (!ids.length) return new Map()
  const query = db.selectFrom('g2048_rounds').select(['id', 'code', 'turns']).where('id', 'in', ids)
  return new Map((await query.execute()).map((round) => [round.id, codeOf(round)]))
}

/**
 * One query reads the ranking, so play that goes on meanwhile can neither repeat a row nor drop one.
 * The codes are long, and come in batches: those that may be shown no longer change.
 */
export async function* allScores(scope: Scope): AsyncGenerator<Score> {
  const moment = await readMoment(scope)
  const rounds = await scope.db
    .selectFrom('g2048_rounds as round')
    .innerJoin('g2048_players as owner', (join) =>
      join.onRef('owner.contest', '=', 'round.contest').onRef('owner.id', '=', 'round.player'),
    )
    .select(['round.id', 'player', 'score', 'top_tile', 'moves', 'heat', 'ended', 'dealt_at'])
    .select(['played_at', 'name', 'tries_used', 'reward', 'fields'])
    .where('round.contest', '=', scope.contest)
    .where(IS_BEST)
    .orderBy('score', 'desc')
    .orderBy('precedence', 'desc')
    .orderBy('round.id', 'desc')
    .execute()

  for (let first = 0; first < rounds.length; first += CODES_PER_QUERY) {
    const batch = rounds.slice(first, first + CODES_PER_QUERY)
    const shown = batch.filter((round) => !isSecret(scope, moment, round))
    const codes = await readCodes(
      scope,
      shown.map(({ id }) => id),
    )
    for (const [index, round] of batch.entries()) {
      const { name, score, moves, reward } = round
      const seconds = secondsOf(round)
      yield {
        rank: first + index + 1,
        playerId: round.player,
        name,
        score,
        topTile: round.top_tile,
        moves,
        seconds,
        movesPerSecond: Number((moves / seconds).toFixed(2)),
        code: codes.get(round.id) ?? null,
        triesUsed: round.tries_used,
        playedAt: new Date(round.dealt_at).toISOString(),
        reward,
        fields: JSON.parse(round.fields) as FieldValues,
      }
    }
  }
}
