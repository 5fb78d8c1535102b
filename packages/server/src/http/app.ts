// The contest as HTTP. docs/reference/contest-protocol.md specifies each request and its answer.
import { GUEST_HEADER } from '@2048/core/internal'
import { Hono } from 'hono'
import type { Parts } from '../contest'
import { Refusal } from '../refusal'
import { answerError, checkBody } from './messages'
import { organiserRoutes } from './organiser-routes'
import { allowOrigins } from './origins'
import { playerRoutes } from './player-routes'
import type { Connection } from './senders'

/** `ready` is awaited before each request that may need the database. */
export function createApp(parts: Parts, ready: () => Promise<void>): Hono<Connection> {
  const { basePath, origins, organiser } = parts.scope.settings
  const app = new Hono<Connection>({ strict: false })
  const routes = app.basePath(basePath.replace(/(.)\/$/, '$1'))

  app.onError(answerError)
  app.notFound((context) => {
    const message = `Nothing is here. The contest's basePath is ${basePath}.`
    return answerError(new Refusal('not-found', message), context)
  })

  routes.use((context, next) => {
    context.header('cache-control', 'no-store')
    context.header('vary', `origin, cookie, ${GUEST_HEADER}`)
    return next()
  })
  routes.use(allowOrigins(origins), checkBody, (_, next) => ready().then(next))
  routes.route('/', playerRoutes(parts))
  if (organiser) routes.route('/organiser', organiserRoutes(parts, organiser))
  return app
}
