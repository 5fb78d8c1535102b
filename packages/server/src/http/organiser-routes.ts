import { Hono, type Context, type Handler } from 'hono'
import * as v from 'valibot'
import type { Parts } from '../contest'
import { writeCsv } from '../csv'
import { findEntrant, listEntrants, listRounds } from '../entrants'
import { readName } from '../names'
import { changeTerms, clearScores, endLiveRound, showOverview, startLiveRound } from '../organiser'
import { block, removePlayer, rename, unblock } from '../players'
import { Refusal } from '../refusal'
import { allScores } from '../scores'
import type { OrganiserCheck } from '../settings'
import { answer, BOOLEAN, countFrom, readAs, readJson, TEXT } from './messages'
import { checkOwnOrigin } from './origins'
import { addressOf } from './senders'

const ISO_TIME = /^(\d{4}-\d\d-\d\d)T[\d:.]+(Z|[+-]\d\d:\d\d)$/

/** `Date.parse` alone would guess at a time with no zone, and roll 30 February over. */
function isTime(text: string): boolean {
  const [, day] = ISO_TIME.exec(text) ?? []
  return !!day && !Number.isNaN(Date.parse(text)) && new Date(day).toISOString().startsWith(day)
}

const date = v.nullish(
  v.custom<string>(
    (text) => typeof text === 'string' && (text === 'now' || isTime(text)),
    '"now", or a date and time such as "2030-05-01T17:30+02:00"',
  ),
)

const TERMS_CHANGE = v.strictObject({
  tries: v.nullish(countFrom(1)),
  opens: date,
  closes: date,
  joining: v.optional(BOOLEAN),
})

const ENTRANT_CHANGE = v.strictObject({ name: v.optional(TEXT), blocked: v.optional(BOOLEAN) })

const PLAYER = '/players/:key{[0-9a-f]+}'

export function organiserRoutes(
  { scope, rewards, liveView }: Parts,
  isOrganiser: OrganiserCheck,
): Hono {
  const routes = new Hono()
  const playerIn = (context: Context) => findEntrant(scope, context.req.param('key')!)

  /** Each change answers with how the contest stands after it. */
  const change =
    (make: (context: Context) => Promise<unknown>): Handler =>
    async (context) => {
      await make(context)
      liveView.refresh()
      return answer(context, await showOverview(scope))
    }

  routes.use(async (context, next) => {
    // The players' `origins` do not reach this far.
    context.header('access-control-allow-origin', undefined)
    checkOwnOrigin(context.req)
    if ((await isOrganiser(context.req.raw, addressOf(context), scope)) === true) return next()
    throw new Refusal('not-organiser', 'Only the organiser may do this.')
  })

  routes.get('/', async (context) => answer(context, await showOverview(scope)))

  routes.get('/players', async (context) =>
    answer(context, await listEntrants(scope, context.req.query())),
  )

  routes.get(PLAYER, async (context) =>
    answer(context, await listRounds(scope, await playerIn(context))),
  )

  routes.post(
    PLAYER,
    change(async (context) => {
      const { name, blocked } = readAs(ENTRANT_CHANGE, await readJson(context))
      const player = await playerIn(context)
      if (name !== undefined) await rename(scope, player, readName(name), 1)
      if (blocked === !player.blocked) await (blocked ? block : unblock)(scope, player)
    }),
  )

  routes.post(
    `${PLAYER}/remove`,
    change(async (context) => removePlayer(scope, (await playerIn(context)).id)),
  )

  routes.post(
    '/terms',
    change(async (context) => changeTerms(scope, readAs(TERMS_CHANGE, await readJson(context)))),
  )

  routes.post(
    '/clear',
    change(() => clearScores(scope)),
  )

  routes.post(
    '/round/start',
    change(() => startLiveRound(scope)),
  )

  routes.post(
    '/round/end',
    change(() => endLiveRound(scope)),
  )

  routes.get('/scores.csv', async (context) => {
    await rewards.settleAll()
    return context.body(await writeCsv(allScores(scope), Object.keys(scope.settings.fields)), 200, {
      'content-type': 'text/csv; charset=utf-8',
      'content-disposition': 'attachment; filename="scores.csv"',
      'x-content-type-options': 'nosniff',
    })
  })

  return routes
}
