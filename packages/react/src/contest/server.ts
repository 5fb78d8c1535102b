// Requests to a contest's server, and what came back: its own answer, or somebody else's.
import { PROTOCOL, type RefusalCode, type Refused } from '@2048/core/internal'

/** How long an answer may take before the request counts as failed. */
const TIMEOUT_MS = 10_000
const RETRY_MS = 2000

/** The statuses by which a gateway, a proxy or a network asks for a sign-in. */
const SIGN_IN_STATUSES = [401, 407, 511]
const SIGN_IN: Refused = { code: 'sign-in', message: 'A gateway before the contest asks for it.' }

/** These say nothing against the request, which may succeed later. */
const TEMPORARY: RefusalCode[] = [
  'sign-in',
  'unrecognised',
  'too-many-requests',
  'other-rules',
  'server-fault',
  'unavailable',
  'outdated-page',
]

/** A request that is worth sending again. */
export interface Failure {
  /** Absent if the network failed, or something else answered and did not say why. */
  cause?: Refused
  /** In milliseconds. */
  retryIn: number
}

/** It has exactly one of these. Only the contest's own word is a `value` or a `refusal`. */
export interface Reply<T> {
  value?: T
  refusal?: Refused
  failure?: Failure
}

export interface Server {
  /** It never rejects. */
  ask<T>(path: string, method?: string, content?: object): Promise<Reply<T>>
  /** The server's time, in milliseconds since 1970. */
  now(): number
}

export const failure = (cause?: Refused): Failure => ({
  cause,
  retryIn: Math.max(RETRY_MS, (cause?.retryAfter ?? 0) * 1000),
})

export const addressOf = (url: string, path: string): string =>
  url.replace(/\/+$/, '') + path || '/'

export const originOf = (url: string): string => new URL(url, document.baseURI).origin

export function checkUrl(url: string): void {
  if (typeof url === 'string' && url) return
  throw new TypeError('A contest needs the url of its server, such as "/api/2048".')
}

/** A redirect to a sign-in page on another site fails as a dead network does, until it is not followed. */
function send(address: string, init: RequestInit): Promise<Response> {
  return fetch(address, init).catch(() => fetch(address, { ...init, redirect: 'manual' }))
}

async function read<T>(response: Response): Promise<Reply<T>> {
  const answer = (await response.json().catch(() => null)) as
    (T & Refused & { g2048?: number }) | null
  if (answer?.g2048 !== PROTOCOL) {
    const { redirected, type, status } = response
    const asksSignIn = redirected || type === 'opaqueredirect' || SIGN_IN_STATUSES.includes(status)
    return { failure: failure(asksSignIn ? SIGN_IN : undefined) }
  }
  if (response.ok) return { value: answer }
  return TEMPORARY.includes(answer.code) ? { failure: failure(answer) } : { refusal: answer }
}

/** `identify` gives the headers that say who is asking. */
export function createServer(url: string, identify: () => Record<string, string>): Server {
  /** How far the server's clock is ahead of the device's. */
  let offset = 0
  let isOriginInDoubt = true

  /** A browser hides from a page that its origin was refused, so the developer gets a hint. */
  function hintAtOrigins(): void {
    if (!isOriginInDoubt || originOf(url) === location.origin) return
    isOriginInDoubt = false
    console.warn(
      `@2048/react: the contest at ${url} does not answer this page. If it is running, add "${location.origin}" to its origins option.`,
    )
  }

  async function ask<T>(path: string, method = 'GET', content?: object): Promise<Reply<T>> {
    const sentAt = Date.now()
    const response = await send(addressOf(url, path), {
      method,
      body: content && JSON.stringify(content),
      headers: { ...identify(), ...(content && { 'content-type': 'application/json' }) },
      credentials: 'include',
      keepalive: !!content,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch(hintAtOrigins)
    if (!response) return { failure: failure() }
    isOriginInDoubt = false
    const reply = await read<T & { now?: number }>(response)
    // The server read its clock between the sending and now. A slow answer thus moves no countdown.
    const now = reply.value?.now
    if (now) offset = Math.min(Math.max(offset, now - Date.now()), now - sentAt)
    return reply
  }

  return { ask, now: () => Date.now() + offset }
}
