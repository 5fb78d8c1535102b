// Every query of a contest. They are the same on both databases, and take no locks of their own.
import { sql, type Kysely, type RawBuilder, type SqlBool } from 'kysely'
import { openDatabase, type Round, type Tables } from './database'
import { BAND_WIDTH, migrate } from './migrations'
import { Refusal } from './refusal'

/** Where a round stands on the leaderboard. */
export type Place = Pick<Round, 'score' | 'precedence' | 'id'>

/** The columns that play changes. */
export type Changes = Partial<
  Pick<
    Round,
    'code' | 'game' | 'score' | 'top_tile' | 'moves' | 'played_at' | 'precedence' | 'best'
  >
>

interface Changed extends Pick<Round, 'revision'> {
  /** `null` unless the round is its player's best. */
  rank: number | null
}

export interface Store {
  /** The rules that the first round was dealt by, if one has been. */
  rules(): Promise<string | undefined>
  /** Sets them, unless they are set. */
  fixRules(rules: string): Promise<void>
  /** Another player's round is not found. */
  round(player: string, id: string): Promise<Round | undefined>
  lastRound(player: string): Promise<Round | undefined>
  /** False if the player has a round of that number already. All their rounds take its name. */
  add(round: Round): Promise<boolean>
  /** `undefined` if the round has changed since it was read. */
  change(round: Round, changes: Changes): Promise<Changed | undefined>
  standing(player: string): Promise<{ best: number; rank: number } | undefined>
  /** The leaderboard from its top, or from below a place. */
  page(limit: number, after?: Place): Promise<Round[]>
  /** How many rounds stand at that place or above it. */
  countDownTo(place: Place): Promise<number>
  remove(player: string): Promise<boolean>
  close(): Promise<void>
}

type Db = Kysely<Tables>

// Written out, because a database uses the ranking's index only if it sees this value.
const IS_BEST = sql<SqlBool>`best = 1`

/** The store of one contest. A fault of the database is thrown as `unavailable`, with its cause. */
export function openStore(address: string, contest: string): Store {
  const database = openDatabase(address)
  let migrated: Promise<void> | undefined

  async function ask<T>(query: (db: Db) => Promise<T>): Promise<T> {
    try {
      await (migrated ??= migrate(database, address).catch((error: unknown) => {
        migrated = undefined
        throw error
      }))
      return await query(database)
    } catch (cause) {
      throw new Refusal('unavailable', 'The scores cannot be reached just now.', { cause })
    }
  }

  const rounds = database.selectFrom('g2048_rounds').where('contest', '=', contest)
  const leaders = rounds.where(IS_BEST)

  /** The rounds above a place, or at it too: the counts of the higher bands, and those of its own. */
  function count(ties: '>' | '>=', { score, precedence, id }: Place): RawBuilder<number> {
    const nextBand = Math.floor(score / BAND_WIDTH) + 1
    return sql`(select cast(count(*) + coalesce(
        (select sum(players) from g2048_bands where contest = ${contest} and band >= ${nextBand}), 0
      ) as integer)
      from g2048_rounds where contest = ${contest} and ${IS_BEST} and score < ${nextBand * BAND_WIDTH}
        and (score, precedence, id) ${sql.raw(ties)} (${score}, ${precedence}, ${id}))`
  }

  async function countNow(db: Db, ties: '>' | '>=', place: Place): Promise<number> {
    const query = db.selectNoFrom(count(ties, place).as('count'))
    return (await query.executeTakeFirstOrThrow()).count
  }

  const updateAllOf = (db: Db, { player }: Round) =>
    db.updateTable('g2048_rounds').where('contest', '=', contest).where('player', '=', player)

  /** Nearly every request comes here, and the query builder would add a tenth to its time. */
  async function update(db: Db, round: Round, changes: Changes): Promise<Changed | undefined> {
    const next = { ...round, ...changes }
    // A round is never above itself, so the count is right whether or not it sees this update.
    const above = next.best ? count('>', next) : null
    const { rows } = await sql<Changed>`update g2048_rounds
      set revision = revision + 1, code = ${next.code}, game = ${next.game}, score = ${next.score},
        top_tile = ${next.top_tile}, moves = ${next.moves}, played_at = ${next.played_at},
        precedence = ${next.precedence}, best = ${next.best}
      where id = ${round.id} and revision = ${round.revision}
      returning revision, 1 + ${above} as rank`.execute(db)
    return rows[0]
  }

  return {
    rules: () =>
      ask(async (db) => {
        const query = db.selectFrom('g2048_contests').select('rules').where('id', '=', contest)
        return (await query.executeTakeFirst())?.rules
      }),

    fixRules: (rules) =>
      ask(async (db) => {
        await db
          .insertInto('g2048_contests')
          .values({ id: contest, rules })
          .onConflict((conflict) => conflict.doNothing())
          .execute()
      }),

    round: (player, id) =>
      ask(() =>
        rounds.selectAll().where('id', '=', id).where('player', '=', player).executeTakeFirst(),
      ),

    lastRound: (player) =>
      ask(() =>
        rounds
          .selectAll()
          .where('player', '=', player)
          .orderBy('number', 'desc')
          .limit(1)
          .executeTakeFirst(),
      ),

    add: (round) =>
      ask(async (db) => {
        const { numInsertedOrUpdatedRows } = await db
          .insertInto('g2048_rounds')
          .values(round)
          .onConflict((conflict) => conflict.doNothing())
          .executeTakeFirst()
        if (!numInsertedOrUpdatedRows) return false
        const { name } = round
        await updateAllOf(db, round).set({ name }).where('name', '!=', name).execute()
        return true
      }),

    change: (round, changes) =>
      ask((db) => {
        if (round.best || !changes.best) return update(db, round, changes)
        // It takes an earlier round's place on the leaderboard.
        return db.transaction().execute(async (both) => {
          const changed = await update(both, round, changes)
          if (!changed) return
          await updateAllOf(both, round).set({ best: 0 }).where('id', '!=', round.id).execute()
          return changed
        })
      }),

    standing: (player) =>
      ask(async (db) => {
        const best = await rounds
          .select(['score', 'precedence', 'id'])
          .where('player', '=', player)
          // Not IS_BEST: the index of tries finds the player, and the ranking's would be scanned.
          .where('best', '>', 0)
          .executeTakeFirst()
        return best && { best: best.score, rank: 1 + (await countNow(db, '>', best)) }
      }),

    page: (limit, after) =>
      ask(() =>
        (after
          ? leaders.where(
              sql<SqlBool>`(score, precedence, id) < (${after.score}, ${after.precedence}, ${after.id})`,
            )
          : leaders
        )
          .selectAll()
          .orderBy('score', 'desc')
          .orderBy('precedence', 'desc')
          .orderBy('id', 'desc')
          .limit(limit)
          .execute(),
      ),

    countDownTo: (place) => ask((db) => countNow(db, '>=', place)),

    remove: (player) =>
      ask(async (db) => {
        const { numDeletedRows } = await db
          .deleteFrom('g2048_rounds')
          .where('contest', '=', contest)
          .where('player', '=', player)
          .executeTakeFirst()
        return numDeletedRows > 0
      }),

    close: () => database.destroy(),
  }
}
