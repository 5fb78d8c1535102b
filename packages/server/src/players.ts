// Who a request is from: the host's player, or a guest with a cookie. And how often they may ask.
import { createHash, randomBytes } from 'node:crypto'
import type { Context } from 'hono'
import { getCookie, setCookie } from 'hono/cookie'
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible'
import { MAX_NAME_LENGTH, RATES } from './limits'
import { Refusal } from './refusal'
import type { Settings } from './settings'

export interface Sender {
  id: string
  /** The host's name for the player. A guest's is with their rounds. */
  name?: string
  /** What a guest's cookie holds. */
  token?: string
}

export interface Players {
  /** `undefined` for a stranger. Refuses a player who asks too often. */
  identify(context: Context): Promise<Sender | undefined>
  /** Someone who has no cookie yet. Refuses where the host signs players in. */
  newGuest(): Sender
  /** Counts a guest's first round. Refuses if there have been too many of late. */
  admitGuest(context: Context): Promise<void>
}

const COOKIE = 'g2048_guest'
/** The longest that browsers allow. Each visit starts it again. */
const COOKIE_SECONDS = 400 * 24 * 3600

/** Controls, direction marks, line breaks and halves of a character. Joiners are needed, and stay. */
const FORBIDDEN = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\p{Cs}]/gu
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{M}\u2800]/u

const tidy = (name: string): string[] => [...name.normalize().replace(/\s+/g, ' ').trim()]

/** A name as a guest typed it. */
export function readName(typed: unknown): string {
  const refuse = (message: string): Refusal => new Refusal('invalid-name', message)
  if (typeof typed !== 'string' || !VISIBLE.test(typed)) throw refuse('Type a name to play.')
  if (typed.match(FORBIDDEN)) throw refuse('A name cannot hold control or direction characters.')
  const name = tidy(typed)
  if (name.length > MAX_NAME_LENGTH) {
    throw refuse(`A name can have ${MAX_NAME_LENGTH} characters, and this has ${name.length}.`)
  }
  return name.join('')
}

/** A signed-in player cannot retype their name here, so it is made to fit and never refused. */
function fitName(name: string): string {
  return tidy(name.replace(FORBIDDEN, ' ')).slice(0, MAX_NAME_LENGTH).join('')
}

/** Gives a guest their cookie, or a longer life to the one that they have. */
export function remember(context: Context, { token }: Sender): void {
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

function limiter(rate: keyof typeof RATES, message: string): (key: string) => Promise<unknown> {
  const counts = new RateLimiterMemory(RATES[rate])
  return (key) =>
    counts.consume(key).catch(({ msBeforeNext }: RateLimiterRes) => {
      throw new Refusal('too-many-requests', message, {
        retryAfter: Math.ceil(msBeforeNext / 1000),
      })
    })
}

export function createPlayers({ id: contest, player: signIn }: Settings): Players {
  const countRequest = limiter('player', 'That is too many requests. Wait a few seconds.')
  const crowded = 'Too many new players have come at once. Try again in a few minutes.'
  const countGuestAt = limiter('guestsAtAnAddress', crowded)
  const countGuest = limiter('guests', crowded)

  /** The database and the export hold only a hash, with which nobody can pass for the guest. */
  function guestWith(token: string): Sender {
    const hash = createHash('sha256').update(`${token}${contest}`).digest('hex')
    return { id: `guest-${hash.slice(0, 32)}`, token }
  }

  async function find(context: Context): Promise<Sender | undefined> {
    if (!signIn) {
      const token = getCookie(context, COOKIE) ?? ''
      return /^[\da-f]{32}$/.test(token) ? guestWith(token) : undefined
    }
    const player = await signIn(context.req.raw)
    if (!player) return
    const { id, name } = player
    // Without an id, every such player would be the same one.
    if ((id && typeof id === 'string') || Number.isFinite(id)) {
      if (typeof name === 'string') return { id: String(id), name: fitName(name) }
    }
    throw new TypeError('The player option must give { id, name }, or null for a stranger.')
  }

  return {
    async identify(context) {
      const sender = await find(context)
      if (sender) await countRequest(sender.id)
      return sender
    },
    newGuest() {
      if (signIn) throw new Refusal('sign-in', 'Sign in to play.')
      return guestWith(randomBytes(16).toString('hex'))
    },
    async admitGuest(context) {
      // The last entry is the one that the nearest proxy wrote. With no proxy, all count as one.
      await countGuestAt(context.req.header('x-forwarded-for')?.split(',').at(-1)!.trim() ?? '')
      await countGuest('')
    },
  }
}
