// The contest as HTTP: docs/reference/contest-server.md specifies each request and its answer.
import { Hono, type Context, type MiddlewareHandler } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { readPage } from './leaderboard'
import { MAX_BODY_BYTES } from './limits'
import { createPlayers, readName, remember, type Sender } from './players'
import { Refusal, STATUSES } from './refusal'
import type { Rounds } from './rounds'
import type { Settings } from './settings'
import type { Store } from './store'

type App = Hono<{ Variables: { sender: Sender | undefined } }>

const countBody = bodyLimit({
  maxSize: MAX_BODY_BYTES,
  onError() {
    throw new Refusal('too-large', `A request can have ${MAX_BODY_BYTES} bytes at most.`)
  },
})

/** Counting makes a stream of the body, which is slow, so a small stated length is taken on trust. */
const limitBody: MiddlewareHandler = (context, next) => {
  const isSmall = Number(context.req.header('content-length')) <= MAX_BODY_BYTES
  return isSmall && !context.req.header('transfer-encoding') ? next() : countBody(context, next)
}

/** No form or simple request of another site can send JSON, which keeps them from playing for a visitor. */
async function readBody(context: Context): Promise<Record<string, unknown>> {
  if (!/^application\/json\s*(;|$)/i.test(context.req.header('content-type') ?? '')) {
    throw new Refusal('not-json', 'Send the request as application/json.')
  }
  try {
    const body: unknown = JSON.parse((await context.req.text()) || '{}')
    if (body && typeof body === 'object' && !Array.isArray(body)) return { ...body }
  } catch {
    // Refused below, as any other body that is no object.
  }
  throw new Refusal('invalid-request', 'The body must be a JSON object.')
}

/** A player hears only what a `Refusal` says. What went wrong inside goes to the host's log. */
function answerError(error: Error, context: Context): Response {
  if (!(error instanceof Refusal)) {
    console.error('@2048/server:', error)
    return context.json(
      { code: 'server-fault', message: 'Something went wrong on the server.' },
      500,
    )
  }
  const { code, message, details } = error
  if (details.cause) console.error(`@2048/server: the database failed: ${String(details.cause)}`)
  if (details.retryAfter) context.header('retry-after', String(details.retryAfter))
  return context.json({ code, message, current: details.current }, STATUSES[code])
}

export function createRoutes(settings: Settings, store: Store, rounds: Rounds): App {
  const players = createPlayers(settings)
  const app: App = new Hono({ strict: false })
  const routes = app.basePath(settings.basePath.replace(/(.)\/$/, '$1'))

  app.onError(answerError)
  app.notFound((context) => {
    const message = `Nothing is here. The contest's basePath is ${settings.basePath}.`
    return answerError(new Refusal('not-found', message), context)
  })

  routes.use(async (context, next) => {
    context.header('cache-control', 'no-store')
    context.set('sender', await players.identify(context))
    await rounds.checkRules()
    await next()
  })

  routes.get('/', async (context) => {
    const { rules, timeLimit = null, tries = null, opens = null, closes = null } = settings
    const { sender } = context.var
    const me = sender ? await rounds.describe(sender.id, sender.name) : null
    if (sender) remember(context, sender)
    const signIn = (!sender && !!settings.player) || undefined
    return context.json({ rules, timeLimit, tries, opens, closes, me, signIn })
  })

  routes.post('/rounds', limitBody, async (context) => {
    const body = await readBody(context)
    const sender = context.var.sender ?? players.newGuest()
    const round = await rounds.start(sender.id, async (last) => {
      if (sender.name !== undefined) return sender.name
      const name = readName(body.name ?? last)
      if (!last) await players.admitGuest(context)
      return name
    })
    remember(context, sender)
    return context.json(round)
  })

  routes.put('/rounds/:id{[0-9a-f]+}', limitBody, async (context) => {
    const { code } = await readBody(context)
    const { sender } = context.var
    if (!sender) throw new Refusal('sign-in', 'Only its own player can go on with a round.')
    if (typeof code !== 'string') throw new Refusal('invalid-request', 'code must be a game code.')
    return context.json(await rounds.accept(sender.id, context.req.param('id'), code))
  })

  routes.get('/scores', async (context) =>
    context.json(await readPage(store, context.req.query(), rounds.isUnderWay)),
  )

  return app
}
