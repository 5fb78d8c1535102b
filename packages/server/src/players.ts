// The players of a contest: finding a request's player, joining, leaving, and what the organiser may do to one.
import type { Entry } from '@2048/core/internal'
import { sql, type RawBuilder, type Updateable } from 'kysely'
import { isConflict } from './database/open'
import type { Flag, PlayerRow } from './database/tables'
import { needsFields, readFields } from './fields'
import { MAX_LIVE_PLAYERS } from './limits'
import { nameKey } from './name-key'
import { readName } from './names'
import { Refusal } from './refusal'
import { inTransaction, type Scope } from './scope'
import { randomId } from './secrets'
import { momentColumns, momentOf, type Moment, type MomentRow } from './state'
import { checkNotClosed } from './timing'

/** Who sent a request. A stranger has neither an account nor a browser. */
export interface Sender {
  /** The host's player. */
  account?: { id: string; name: string }
  /** The hashes of a guest's token and cookie, of which the first is tried first. */
  browser: string[]
}

/** How the contest and a request's player stand. */
export interface Visit {
  sender: Sender
  moment: Moment
  /** `undefined` for someone who has not joined. */
  player: PlayerRow | undefined
  /** Whether the player is blocked, or anyone who has played in their browser. */
  blocked: boolean
}

/** The id of the sender's player, as part of a query. It is `null` for a guest who has not joined. */
export function playerOf({ contest }: Scope, { account, browser }: Sender): RawBuilder<string> {
  if (account) return sql`${account.id}`
  const [first = '', second = first] = browser
  const guestIn = (hash: string): RawBuilder<string> =>
    sql`(select player from g2048_browsers where contest = ${contest} and hash = ${hash} and present = 1)`
  return first === second ? guestIn(first) : sql`coalesce(${guestIn(first)}, ${guestIn(second)})`
}

export async function readVisit(scope: Scope, sender: Sender): Promise<Visit> {
  const { db, contest } = scope
  const [first = '', second = ''] = sender.browser
  type Row = MomentRow & PlayerRow & { browser_blocked: Flag | null }
  const { rows } = await sql<Row>`select ${momentColumns(scope)}, me.*,
      (select max((select blocked from g2048_players where contest = ${contest} and id = player))
        from g2048_browsers where contest = ${contest} and hash in (${first}, ${second})) as browser_blocked
    from (select 1) as always
    left join g2048_players as me on me.contest = ${contest} and me.id = ${playerOf(scope, sender)}`.execute(
    db,
  )
  const row = rows[0]!
  const blocked = !!(row.blocked || row.browser_blocked)
  return { sender, moment: momentOf(scope, row), player: row.id ? row : undefined, blocked }
}

export function checkNotBlocked({ blocked }: Visit): void {
  if (blocked) throw new Refusal('blocked', 'The organiser has blocked you from this contest.')
}

/** Those who have joined and are not blocked. */
export async function countPlayers({ db, contest }: Scope): Promise<number> {
  const query = sql<{ count: number }>`select count(*) as count from g2048_players
    where contest = ${contest} and blocked = 0`
  return (await query.execute(db)).rows[0]!.count
}

async function update(
  { db, contest }: Scope,
  id: string,
  changes: Updateable<PlayerRow>,
): Promise<void> {
  await db
    .updateTable('g2048_players')
    .set(changes)
    .where('contest', '=', contest)
    .where('id', '=', id)
    .execute()
}

const nameTaken = (): Refusal => new Refusal('name-taken', 'Another player has that name.')

/** The columns for a name. Only guests must differ, and a namesake may keep the name that they have. */
async function claimName(
  { db, contest, settings }: Scope,
  name: string,
  player?: PlayerRow,
): Promise<Pick<PlayerRow, 'name' | 'name_key' | 'namesake'>> {
  const key = nameKey(name)
  if (settings.player) return { name, name_key: key, namesake: null }
  if (key === player?.name_key) return { name, name_key: key, namesake: player.namesake }
  const holder = await db
    .selectFrom('g2048_players')
    .select('id')
    .where('contest', '=', contest)
    .where('name_key', '=', key)
    .where('namesake', 'is not', null)
    .executeTakeFirst()
  if (holder) throw nameTaken()
  return { name, name_key: key, namesake: 0 }
}

/** `renamed` is 1 if the organiser chose the name. */
export async function rename(
  scope: Scope,
  player: PlayerRow,
  name: string,
  renamed: Flag,
): Promise<void> {
  try {
    await update(scope, player.id, { ...(await claimName(scope, name, player)), renamed })
  } catch (error) {
    throw isConflict(error) ? nameTaken() : error
  }
}

async function addPlayer(
  scope: Scope,
  { sender, moment }: Visit,
  entry: Entry,
  admit: () => Promise<void>,
): Promise<void> {
  const { contest, settings } = scope
  if (!moment.joining) throw new Refusal('not-joining', 'The contest takes no new players.')
  const name = sender.account?.name ?? readName(entry.name)
  const fields = JSON.stringify(readFields(settings.fields, entry.fields))
  if (settings.live && (await countPlayers(scope)) >= MAX_LIVE_PLAYERS) {
    throw new Refusal('not-joining', `A live contest can have ${MAX_LIVE_PLAYERS} players at most.`)
  }
  const player: PlayerRow = {
    ...(await claimName(scope, name)),
    contest,
    id: sender.account?.id ?? `guest-${randomId()}`,
    key: randomId(),
    renamed: 0,
    fields,
    joined_at: moment.now,
    tries_used: 0,
    blocked: 0,
    reward: null,
    reward_lease: 0,
  }
  if (!sender.account) await admit()
  await inTransaction(scope, async ({ db }) => {
    await db.insertInto('g2048_players').values(player).execute()
    for (const hash of sender.browser) {
      await db
        .insertInto('g2048_browsers')
        .values({ contest, hash, player: player.id, present: 1 })
        .execute()
    }
  })
}

/** Takes a new name, and the fields if they are still to be asked. Says whether anything changed. */
async function amend(
  scope: Scope,
  { account }: Sender,
  player: PlayerRow,
  entry: Entry,
): Promise<boolean> {
  const typed = account || entry.name === undefined ? undefined : readName(entry.name)
  if (player.renamed && typed && typed !== player.name) {
    throw new Refusal('not-allowed', 'The organiser has chosen your name.')
  }
  const name = player.renamed ? player.name : (account?.name ?? typed ?? player.name)
  const { fields } = scope.settings
  const stored = JSON.parse(player.fields) as object
  const values =
    needsFields(fields, player.fields) && readFields(fields, { ...stored, ...entry.fields })
  if (name !== player.name) await rename(scope, player, name, 0)
  if (values) await update(scope, player.id, { fields: JSON.stringify({ ...stored, ...values }) })
  return !!values || name !== player.name
}

/** Joins, or brings the player's entry up to date. `admit` may refuse a new guest. */
export async function enter(
  scope: Scope,
  visit: Visit,
  entry: Entry,
  admit: () => Promise<void>,
): Promise<Visit> {
  const { sender, player, moment } = visit
  checkNotBlocked(visit)
  checkNotClosed(moment)
  if (player) return (await amend(scope, sender, player, entry)) ? readVisit(scope, sender) : visit
  try {
    await addPlayer(scope, visit, entry, admit)
  } catch (error) {
    const isTaken = isConflict(error) || (error instanceof Refusal && error.code === 'name-taken')
    if (!isTaken) throw error
    // A racing request of the same sender may be the one that has joined.
    const joined = await readVisit(scope, sender)
    if (!joined.player) throw nameTaken()
    return joined
  }
  return readVisit(scope, sender)
}

const roundsOf = ({ db, contest }: Scope, player: string | RawBuilder<string>) =>
  db
    .updateTable('g2048_rounds')
    .where('contest', '=', contest)
    .where('player', 'in', sql<string>`(${player})`)

const ENDED = { ended: 1, revision: sql<number>`revision + 1` } as const

/** Deletes all that is stored of a player. A block outlasts that, in a row with no name. */
export function removePlayer(outer: Scope, id: string): Promise<boolean> {
  return inTransaction(outer, async (scope) => {
    const { db, contest } = scope
    // This comes first, as it locks the player against a racing start.
    const player = await db
      .updateTable('g2048_players')
      .set({ name: '', name_key: '', namesake: null, fields: '{}', reward: null, tries_used: 0 })
      .where('contest', '=', contest)
      .where('id', '=', id)
      .returning('blocked')
      .executeTakeFirst()
    if (!player) return false
    await db
      .deleteFrom('g2048_rounds')
      .where('contest', '=', contest)
      .where('player', '=', id)
      .execute()
    if (player.blocked) return true
    await db
      .deleteFrom('g2048_browsers')
      .where('contest', '=', contest)
      .where('player', '=', id)
      .execute()
    await db
      .deleteFrom('g2048_players')
      .where('contest', '=', contest)
      .where('id', '=', id)
      .execute()
    return true
  })
}

/** Frees the browser for another guest. The scores stay, and a guest who has none frees their name too. */
export async function leave(outer: Scope, visit: Visit): Promise<void> {
  const { player, sender } = visit
  if (outer.settings.player || outer.settings.reward) {
    throw new Refusal('not-allowed', 'A player cannot leave this contest.')
  }
  checkNotBlocked(visit)
  if (!player) return
  if (!player.tries_used) return void (await removePlayer(outer, player.id))
  await inTransaction(outer, async (scope) => {
    await roundsOf(scope, player.id).set(ENDED).where('ended', '=', 0).execute()
    await scope.db
      .updateTable('g2048_browsers')
      .set({ present: null })
      .where('contest', '=', scope.contest)
      .where((is) => is.or([is('player', '=', player.id), is('hash', 'in', sender.browser)]))
      .execute()
  })
}

/** Takes a player off the leaderboard, and ends their round and that of whoever has their browser now. */
export function block(outer: Scope, { id }: PlayerRow): Promise<void> {
  return inTransaction(outer, async (scope) => {
    const { contest } = scope
    await update(scope, id, { blocked: 1 })
    await roundsOf(scope, id)
      .set({ ...ENDED, best: 0 })
      .execute()
    const successors = sql<string>`select player from g2048_browsers where contest = ${contest} and present = 1
      and hash in (select hash from g2048_browsers where contest = ${contest} and player = ${id})`
    await roundsOf(scope, successors).set(ENDED).where('ended', '=', 0).execute()
  })
}

/** Puts a player's best round back on the leaderboard. One who was also removed is gone for good. */
export async function unblock(
  outer: Scope,
  { id, name, tries_used: tries }: PlayerRow,
): Promise<void> {
  await inTransaction(outer, async (scope) => {
    await update(scope, id, { blocked: 0 })
    // Each round that was played and beat the earlier ones became the best.
    const best = sql<number>`(select max(number) from g2048_rounds
      where contest = ${scope.contest} and player = ${id} and moves > 0 and score > to_beat)`
    await roundsOf(scope, id).set({ best: 1 }).where('number', '=', best).execute()
  })
  if (!name && !tries) await removePlayer(outer, id)
}
