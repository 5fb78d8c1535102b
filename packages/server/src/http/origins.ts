// Which pages may call the contest. Any site may frame its page, since the frame's requests are the page's own.
import { GUEST_HEADER } from '@2048/core/internal'
import type { HonoRequest, MiddlewareHandler } from 'hono'
import { Refusal } from '../refusal'

/**
 * Whether a request is from a page of the contest's own origin, or from no page. Browsers say so only
 * over HTTPS and on localhost, and elsewhere the hosts are compared. That is `undefined` where they
 * differ but a proxy may have changed ours.
 */
function isOwn(request: HonoRequest): boolean | undefined {
  const site = request.header('sec-fetch-site')
  if (site) return site === 'same-origin' || site === 'none'
  const origin = request.header('origin')
  if (!origin) return true
  const forwarded = request.header('x-forwarded-host')?.split(',')[0]!.trim()
  const host = forwarded ?? request.header('host') ?? new URL(request.url).host
  if (URL.canParse(origin) && new URL(origin).host === host) return true
  return !forwarded && request.header('x-forwarded-for') ? undefined : false
}

/**
 * Lets the listed origins in, and refuses other pages. Where that cannot be told, the browser still
 * keeps them out: it hides an answer without CORS headers, and sends no JSON after a refused preflight.
 */
export function allowOrigins(origins: string[]): MiddlewareHandler {
  return async (context, next) => {
    const { req: request } = context
    const origin = request.header('origin')
    const isPreflight = request.method === 'OPTIONS'
    if (origin && origins.includes(origin)) {
      context.header('access-control-allow-origin', origin)
      context.header('access-control-allow-credentials', 'true')
      if (!isPreflight) return next()
      context.header('access-control-allow-methods', 'GET, POST, PUT')
      context.header('access-control-allow-headers', `content-type, ${GUEST_HEADER}`)
      context.header('access-control-max-age', '7200')
      return context.body(null, 204)
    }
    if (!origin || (!isPreflight && isOwn(request) !== false)) return next()
    throw new Refusal(
      'other-origin',
      "The contest's origins option does not list this page's origin.",
    )
  }
}

export function checkOwnOrigin(request: HonoRequest): void {
  if (isOwn(request)) return
  throw new Refusal(
    'other-origin',
    "The organiser's page must be on the contest's own origin. A proxy must pass that on as X-Forwarded-Host.",
  )
}
