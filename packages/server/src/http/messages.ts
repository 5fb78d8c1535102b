// The bodies of requests and answers.
import { PROTOCOL, type Refused } from '@2048/core/internal'
import type { Context, MiddlewareHandler } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import * as v from 'valibot'
import { MAX_BODY_BYTES } from '../limits'
import { Refusal, STATUSES } from '../refusal'

/** Every answer has the mark by which a page tells it from a gateway's. */
export function answer<T extends object>(context: Context, value: T): Response {
  return context.json({ g2048: PROTOCOL, ...(value as object) })
}

/** A player hears only what a `Refusal` says. What went wrong inside goes to the host's log. */
export function answerError(error: Error, context: Context): Response {
  if (!(error instanceof Refusal)) {
    console.error('@2048/server:', error)
    return answerError(new Refusal('server-fault', 'Something went wrong on the server.'), context)
  }
  const { code, message, details, cause } = error
  if (cause) console.error(`@2048/server: the database failed: ${String(cause)}`)
  if (details.retryAfter) context.header('retry-after', String(details.retryAfter))
  context.status(STATUSES[code])
  return answer<Refused>(context, { code, message, ...details })
}

const countBody = bodyLimit({
  maxSize: MAX_BODY_BYTES,
  onError() {
    throw new Refusal('too-large', `A request can have ${MAX_BODY_BYTES} bytes at most.`)
  },
})

/** No form or simple request of another site can send JSON, which keeps them from acting for a visitor. */
export const checkBody: MiddlewareHandler = (context, next) => {
  const { req: request } = context
  if (request.method !== 'POST' && request.method !== 'PUT') return next()
  if (!/^application\/json\s*(;|$)/i.test(request.header('content-type') ?? '')) {
    throw new Refusal('not-json', 'Send the request as application/json.')
  }
  // Counting makes a stream of the body, which is slow, so a small stated length is taken on trust.
  const isSmall = Number(request.header('content-length')) <= MAX_BODY_BYTES
  return isSmall && !request.header('transfer-encoding') ? next() : countBody(context, next)
}

export async function readJson(context: Context): Promise<object> {
  try {
    const body: unknown = JSON.parse((await context.req.text()) || '{}')
    if (body && typeof body === 'object' && !Array.isArray(body)) return body
  } catch {
    // Refused below, as any other body that is no object.
  }
  throw new Refusal('invalid-request', 'The body must be a JSON object.')
}

export const TEXT = v.string('text')
export const BOOLEAN = v.boolean('true or false')

export const countFrom = (least: number): v.GenericSchema<number> =>
  v.message(v.pipe(v.number(), v.safeInteger(), v.minValue(least)), `a whole number from ${least}`)

/** The message of each entry of `schema` says what that entry must be. */
export function readAs<T>(schema: v.GenericSchema<unknown, T>, body: object): T {
  const read = v.safeParse(schema, body, { abortEarly: true })
  if (read.success) return read.output
  const [issue] = read.issues
  const fault =
    issue.expected === 'never'
      ? 'is no part of this request'
      : issue.input === undefined
        ? 'is missing'
        : `must be ${issue.message}`
  throw new Refusal('invalid-request', `${v.getDotPath(issue)} ${fault}.`)
}
