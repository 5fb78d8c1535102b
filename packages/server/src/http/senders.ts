// Who a request is from: the host's player, or a guest with a token or a cookie. And how often they may ask.
import { GUEST_HEADER } from '@2048/core/internal'
import type { Context } from 'hono'
import { getCookie, setCookie } from 'hono/cookie'
import { fitName } from '../names'
import { readVisit, type Sender, type Visit } from '../players'
import { createLimiter } from '../rates'
import { Refusal } from '../refusal'
import type { Scope } from '../scope'
import { hashOf, isRandomId, randomId } from '../secrets'

/** What a server that owns its sockets knows of a request, beside its headers. */
export interface Connection {
  Bindings: { address?: string }
}

export interface Senders {
  /** Refuses a sender who asks too often. */
  identify(context: Context): Promise<Sender>
  /** Identifies the sender, and reads how they stand. */
  visit(context: Context): Promise<Visit>
  /** Refuses a sender whom the next request could not recognise, so that no try is spent on them. */
  checkKnown(context: Context, sender: Sender): void
  /** Counts a request that is nobody's against its address. */
  countStranger(context: Context): Promise<void>
  /** Counts a new guest. Refuses if there have been too many of late. */
  admitGuest(context: Context): Promise<void>
}

const COOKIE = 'g2048_guest'
/** The longest that browsers allow. Each visit starts it again. */
const COOKIE_SECONDS = 400 * 24 * 3600

/** The last entry is the one that the nearest proxy wrote. With no proxy, all count as one. */
export const forwardedFor = (request: Request): string =>
  request.headers.get('x-forwarded-for')?.split(',').at(-1)!.trim() ?? ''

export const addressOf = ({ env, req }: Context): string =>
  (env as Connection['Bindings']).address ?? forwardedFor(req.raw)

/** The page's own token comes before the cookie, which pages of other origins may share. */
const tokensOf = (context: Context): string[] =>
  [...new Set([context.req.header(GUEST_HEADER), getCookie(context, COOKIE)])].filter(isRandomId)

/** Gives a guest a cookie, or a longer life to the one that they have. It outlasts a page's storage in Safari. */
export function remember(
  context: Context,
  token: string | undefined = tokensOf(context).at(-1),
): void {
  if (!token) return
  const scheme = context.req.header('x-forwarded-proto') ?? context.req.url
  setCookie(context, COOKIE, token, {
    httpOnly: true,
    sameSite: 'Lax',
    secure: scheme.startsWith('https'),
    maxAge: COOKIE_SECONDS,
    path: '/',
  })
}

export function createSenders(scope: Scope): Senders {
  const { player: signIn } = scope.settings
  const hurried = 'That is too many requests. Wait a few seconds.'
  const crowded = 'Too many new players have come at once. Try again in a few minutes.'
  const players = createLimiter('player', hurried)
  const strangers = createLimiter('strangersAtAnAddress', hurried)
  const guestsAt = createLimiter('guestsAtAnAddress', crowded)
  const guests = createLimiter('guests', crowded)

  async function find(context: Context): Promise<Sender> {
    if (!signIn) return { browser: tokensOf(context).map((token) => hashOf(token, scope.contest)) }
    const player = await signIn(context.req.raw)
    if (!player) return { browser: [] }
    const { id, name } = player
    // Without an id, every such player would be the same one.
    if (((id && typeof id === 'string') || Number.isFinite(id)) && typeof name === 'string') {
      return { account: { id: String(id), name: fitName(name) }, browser: [] }
    }
    throw new TypeError('The player option must give { id, name }, or null for a stranger.')
  }

  const countStranger = (context: Context): Promise<void> => strangers.count(addressOf(context))

  async function identify(context: Context): Promise<Sender> {
    const sender = await find(context)
    // Either the token or the cookie may be the one that finds the guest, so both are counted.
    const keys = sender.account ? [sender.account.id] : sender.browser
    if (!keys.length) await countStranger(context)
    for (const key of keys) await players.count(key)
    return sender
  }

  return {
    identify,
    countStranger,
    async visit(context) {
      const visit = await readVisit(scope, await identify(context))
      // Anyone can make up a token, so it spares only a guest who has joined the address's limit.
      if (visit.sender.browser.length && !visit.player) await countStranger(context)
      return visit
    },
    checkKnown(context, { account, browser }) {
      if (account || browser.length) return
      if (signIn) throw new Refusal('sign-in', 'Sign in to play.')
      if (context.req.method === 'POST') remember(context, randomId())
      throw new Refusal(
        'unrecognised',
        `A guest's request needs ${GUEST_HEADER}, or the contest's cookie.`,
      )
    },
    async admitGuest(context) {
      await guestsAt.count(addressOf(context))
      await guests.count('')
    },
  }
}
