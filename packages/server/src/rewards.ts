// Asking the host's `reward` about rounds that are over, and storing its text.
import type { FieldValues, Me } from '@2048/core/internal'
import type { PlayerRow, RoundRow } from './database/tables'
import type { Scope } from './scope'
import { readMoment, type Moment } from './state'
import { isOver } from './timing'

type Reward = Pick<Me, 'reward' | 'rewardPending'>
type Unasked = Pick<RoundRow, 'id' | 'player' | 'score' | 'top_tile'>

export interface Rewards {
  /** The player's reward, after asking for it if one of their rounds calls for that. */
  of(moment: Moment, player: PlayerRow): Promise<Reward>
  /** Asks for every player. Nothing else asks for one whose time ran out after they had gone. */
  settleAll(): Promise<void>
  /** Resolves when no answer of the host's is awaited. */
  idle(): Promise<unknown>
}

/** How long other requests leave a player to the one that is asking. Only a crash should outlast it. */
const LEASE_MS = 60_000
/** How long a player's request waits for the host. The page asks again for what is pending. */
const PATIENCE_MS = 2000
const PENDING: Reward = { reward: null, rewardPending: true }

/** The rounds that are over and not yet asked about, of players who can still get a reward. */
async function readUnasked(scope: Scope, moment: Moment, player?: string): Promise<Unasked[]> {
  const rounds = await scope.db
    .selectFrom('g2048_rounds as round')
    .innerJoin('g2048_players as owner', (join) =>
      join.onRef('owner.contest', '=', 'round.contest').onRef('owner.id', '=', 'round.player'),
    )
    .select(['round.id', 'player', 'score', 'top_tile', 'heat', 'ended', 'dealt_at'])
    .where('round.contest', '=', scope.contest)
    .$if(player !== undefined, (query) => query.where('player', '=', player!))
    .where('reward_asked', '=', 0)
    .where('reward', 'is', null)
    .where('blocked', '=', 0)
    .orderBy('number')
    .execute()
  return rounds.filter((round) => isOver(scope, moment, round))
}

/** Asks about each round in turn, until the host gives a text. */
async function askHost(scope: Scope, moment: Moment, player: PlayerRow): Promise<string | null> {
  const { id, name } = player
  const fields = JSON.parse(player.fields) as FieldValues
  for (const round of await readUnasked(scope, moment, id)) {
    const result = { player: { id, name }, fields, score: round.score, topTile: round.top_tile }
    const text: unknown = await scope.settings.reward!(result)
    if (text && typeof text === 'string') return text
    if (text) throw new TypeError('The reward option must give a text, or null for none.')
    await scope.db
      .updateTable('g2048_rounds')
      .set({ reward_asked: 1 })
      .where('id', '=', round.id)
      .execute()
  }
  return null
}

/** Asks under a lease, so that racing processes do not both ask. The first text to be stored stays. */
async function settle(scope: Scope, moment: Moment, id: string): Promise<Reward> {
  const update = scope.db
    .updateTable('g2048_players')
    .where('contest', '=', scope.contest)
    .where('id', '=', id)
    .where('reward', 'is', null)
  const player = await update
    .set({ reward_lease: moment.now + LEASE_MS })
    .where('reward_lease', '<=', moment.now)
    .returningAll()
    .executeTakeFirst()
  if (!player) return PENDING
  try {
    const reward = await askHost(scope, moment, player)
    const { numUpdatedRows } = await update.set({ reward, reward_lease: 0 }).executeTakeFirst()
    return numUpdatedRows ? { reward, rewardPending: false } : PENDING
  } catch (error) {
    await update.set({ reward_lease: 0 }).execute()
    throw error
  }
}

export function createRewards(scope: Scope): Rewards {
  const asking = new Set<Promise<Reward>>()

  /** A fault costs the player nothing: it is logged, and their next request asks again. */
  function ask(moment: Moment, player: string): Promise<Reward> {
    const answer = settle(scope, moment, player)
      .catch((error: unknown) => {
        console.error('@2048/server: reward failed, and will be asked again:', error)
        return PENDING
      })
      .finally(() => asking.delete(answer))
    asking.add(answer)
    return answer
  }

  return {
    async of(moment, { id, reward }) {
      const mayAsk = scope.settings.reward && reward === null
      if (!mayAsk || !(await readUnasked(scope, moment, id)).length) {
        return { reward, rewardPending: false }
      }
      return new Promise((resolve) => {
        const timer = setTimeout(resolve, PATIENCE_MS, PENDING)
        void ask(moment, id)
          .then(resolve)
          .finally(() => clearTimeout(timer))
      })
    },
    async settleAll() {
      if (!scope.settings.reward) return
      const rounds = await readUnasked(scope, await readMoment(scope))
      for (const player of new Set(rounds.map((round) => round.player))) {
        await ask(await readMoment(scope), player)
      }
    },
    idle: () => Promise.all(asking),
  }
}
