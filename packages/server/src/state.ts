// What is stored with a contest and may change during it. Each request reads it with the database's
// time, so all processes go by the same terms and the same clock.
import { sql, type RawBuilder } from 'kysely'
import { GRACE_MS } from './limits'
import { checkRules } from './rules'
import { inTransaction, type Scope } from './scope'

/** The terms that the host gives. `null` removes one, and one that is left out stays as it is stored. */
export type HostTerms = Partial<Pick<State, 'title' | 'tries' | 'opens' | 'closes'>>

/** A live round. It has another name here, because each player's part in it is a round too. */
export interface Heat {
  number: number
  seed: string
  startsAt: number
  endsAt: number
}

export interface State {
  title: string | null
  tries: number | null
  opens: number | null
  closes: number | null
  joining: boolean
  /** The latest. */
  heat: Heat | null
  /** What the host last gave. A change by the organiser holds until the host gives something else. */
  given: HostTerms
}

/** How a contest stands at one reading of the clock. */
export interface Moment extends State {
  now: number
  microsecond: number
  /** Whether a round has been dealt, which fixes the rules. */
  played: boolean
}

/** What `momentColumns` selects. The first two are `null` until the contest has been served. */
export interface MomentRow {
  rules: string | null
  state: string | null
  microsecond: number
}

const UNSET: State = {
  title: null,
  tries: null,
  opens: null,
  closes: null,
  joining: true,
  heat: null,
  given: {},
}

const parseState = (json: string | null): State => ({
  ...UNSET,
  ...(JSON.parse(json ?? '{}') as Partial<State>),
})

/** The columns of a `MomentRow`, so that another query can bring them along. */
export function momentColumns({ contest, clock }: Scope): RawBuilder<unknown> {
  return sql`(select rules from g2048_contests where id = ${contest}) as rules,
    (select state from g2048_contests where id = ${contest}) as state, ${clock()} as microsecond`
}

/** Refuses if the contest was played by other rules than this process has. */
export function momentOf({ contest, settings }: Scope, row: MomentRow): Moment {
  const { rules, state, microsecond } = row
  checkRules(contest, rules ?? '', settings.spelledRules)
  const stored = parseState(state)
  // Until a round is dealt the rules may change, and with them whether the contest is live.
  const heat = settings.live ? stored.heat : null
  return { ...stored, heat, now: Math.floor(microsecond / 1000), microsecond, played: !!rules }
}

async function readRow(scope: Scope): Promise<MomentRow> {
  return (await sql<MomentRow>`select ${momentColumns(scope)}`.execute(scope.db)).rows[0]!
}

export async function readMoment(scope: Scope): Promise<Moment> {
  return momentOf(scope, await readRow(scope))
}

/** A close that has passed is final for the rounds that it ended: their codes, with the seeds, are out. */
async function endClosedRounds(
  { db, contest }: Scope,
  { heat, closes }: Moment,
): Promise<Heat | null> {
  await db
    .updateTable('g2048_rounds')
    .set({ ended: 1, revision: sql`revision + 1` })
    .where('contest', '=', contest)
    .where('ended', '=', 0)
    .execute()
  return heat && { ...heat, endsAt: Math.min(heat.endsAt, closes!) }
}

/** Stores what `decide` returns. No other change of the state comes between its reading and that. */
export function changeState(
  outer: Scope,
  decide: (moment: Moment, scope: Scope) => Partial<State> | Promise<Partial<State>>,
): Promise<void> {
  return inTransaction(outer, async (scope) => {
    const { db, contest: id } = scope
    // Writing the row locks it.
    await db
      .insertInto('g2048_contests')
      .values({ id, rules: '', state: '{}' })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ id }))
      .execute()
    const row = await readRow(scope)
    const moment = momentOf(scope, row)
    const next = { ...parseState(row.state), ...(await decide(moment, scope)) }
    if (next.closes !== moment.closes && moment.now >= (moment.closes ?? Infinity) + GRACE_MS) {
      next.heat = await endClosedRounds(scope, moment)
    }
    const state = JSON.stringify(next)
    await db.updateTable('g2048_contests').set({ state }).where('id', '=', id).execute()
  })
}

/** Stores each of the host's terms that is not what the host gave last time. */
export async function adoptTerms(scope: Scope): Promise<void> {
  function changesTo({ given }: State): HostTerms {
    const terms = Object.entries(scope.settings.terms) as [keyof HostTerms, unknown][]
    return Object.fromEntries(
      terms.filter(([name, term]) => term !== undefined && term !== given[name]),
    )
  }
  const row = await readRow(scope)
  if (row.state && !Object.keys(changesTo(parseState(row.state))).length) return
  await changeState(scope, (moment) => {
    const changes = changesTo(moment)
    return { ...changes, given: { ...moment.given, ...changes } }
  })
}
