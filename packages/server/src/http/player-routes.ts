import type { Entry, Info, NewTurns, Progress } from '@2048/core/internal'
import { Hono, type Context } from 'hono'
import * as v from 'valibot'
import type { Parts } from '../contest'
import { startRound, type OwnRounds } from '../dealing'
import { showInfo } from '../info'
import { readScorePage } from '../leaderboard'
import { checkNotBlocked, enter, leave, readVisit, type Sender, type Visit } from '../players'
import { Refusal } from '../refusal'
import { acceptTurns } from '../rounds'
import { checkOpen } from '../timing'
import { answer, BOOLEAN, countFrom, readAs, readJson, TEXT } from './messages'
import { createSenders, remember } from './senders'

const ENTRY = v.object({
  name: v.optional(TEXT),
  // Each value is checked against its own field.
  fields: v.optional(
    v.custom<Entry['fields']>((fields) => !!fields && typeof fields === 'object', 'an object'),
  ),
})

const NEW_TURNS = v.object({
  from: countFrom(0),
  turns: TEXT,
  end: v.optional(BOOLEAN),
})

const HISTORY = /^(?:[0-3]|s[\da-f]{4}|r[\da-f]{2})*$/

function readNewTurns(body: object): NewTurns {
  // A page that was open during an upgrade keeps its turns only if it is told that the server is away.
  if ('code' in body) throw new Refusal('outdated-page', 'Reload the page to go on.')
  const read = readAs(NEW_TURNS, body)
  if (HISTORY.test(read.turns)) return read
  throw new Refusal('invalid-turns', 'A turn is misspelled.')
}

export function playerRoutes({ scope, rewards, liveView }: Parts): Hono {
  const routes = new Hono()
  const senders = createSenders(scope)

  async function answerInfo(context: Context, visit: Visit, own?: OwnRounds): Promise<Response> {
    if (visit.player && !visit.sender.account) remember(context)
    return answer<Info>(context, await showInfo(scope, rewards, visit, own))
  }

  /** `check` may refuse before anybody has joined. */
  async function join(context: Context, check?: (visit: Visit) => void): Promise<Visit> {
    const visit = await senders.visit(context)
    const entry = readAs(ENTRY, await readJson(context))
    senders.checkKnown(context, visit.sender)
    check?.(visit)
    return enter(scope, visit, entry, () => senders.admitGuest(context))
  }

  /** A block ends the round, and the player hears of the block. */
  async function progressOf(context: Context, sender: Sender, id: string): Promise<Progress> {
    try {
      return await acceptTurns(scope, sender, id, readNewTurns(await readJson(context)))
    } catch (error) {
      const { code } = error as Refusal
      if (code === 'not-found') await senders.countStranger(context)
      if (code === 'round-over') checkNotBlocked(await readVisit(scope, sender))
      throw error
    }
  }

  routes.get('/', async (context) => answerInfo(context, await senders.visit(context)))

  routes.post('/player', async (context) => answerInfo(context, await join(context)))

  routes.post('/player/leave', async (context) => {
    const visit = await senders.visit(context)
    await leave(scope, visit)
    return answerInfo(context, await readVisit(scope, visit.sender))
  })

  routes.post('/rounds', async (context) => {
    const visit = await join(context, ({ moment, player }) => {
      if (!player && !scope.settings.live) checkOpen(moment)
    })
    return answerInfo(context, ...(await startRound(scope, visit)))
  })

  routes.put('/rounds/:id{[0-9a-f]+}', async (context) => {
    const sender = await senders.identify(context)
    senders.checkKnown(context, sender)
    const progress = await progressOf(context, sender, context.req.param('id'))
    if (progress.over)
      progress.info = await showInfo(scope, rewards, await readVisit(scope, sender))
    return answer(context, progress)
  })

  routes.get('/scores', async (context) =>
    answer(context, await readScorePage(scope, await senders.visit(context), context.req.query())),
  )

  routes.get('/live', async (context) =>
    answer(context, await liveView.forPlayer(await senders.identify(context))),
  )

  routes.get('/screen', async (context) => {
    await senders.countStranger(context)
    return answer(context, await liveView.forScreen())
  })

  return routes
}
