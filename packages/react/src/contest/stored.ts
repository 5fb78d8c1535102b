// What a contest's page keeps in `localStorage`. Where that is blocked or full, play goes on without it.
import { deserialize, endReason } from '@2048/core'
import { GUEST_HEADER, historyOf, type NewTurns } from '@2048/core/internal'
import { originOf } from './server'

function read(key: string): string | null {
  try {
    return localStorage.getItem(key)
  } catch {
    return null
  }
}

/** Without a `text`, it deletes. Returns whether the browser allowed it. */
function write(key: string, text?: string): boolean {
  try {
    if (text) localStorage.setItem(key, text)
    else localStorage.removeItem(key)
    return true
  } catch {
    return false
  }
}

const PROBE = 'g2048-probe'

export const canStore = (): boolean => write(PROBE, '1') && write(PROBE)

/** Each server gets a token of its own, so that none can pose as the guest to another. */
const tokenKey = (url: string): string => `g2048-guest:1:${originOf(url)}`

/** The tokens that the browser would not store. They last as long as the page. */
const unstored = new Map<string, string>()

const tokenFor = (url: string): string | undefined =>
  read(tokenKey(url)) ?? unstored.get(tokenKey(url))

/** Someone who only looks at a contest has no token. */
export function guestHeaders(url: string): Record<string, string> {
  const token = tokenFor(url)
  return token ? { [GUEST_HEADER]: token } : {}
}

/** Makes this browser's token, unless it has one. The server needs no cookie to know it by that. */
export function becomeGuest(url: string): void {
  if (tokenFor(url)) return
  const digits = crypto.getRandomValues(new Uint8Array(32))
  const token = Array.from(digits, (digit) => (digit % 16).toString(16)).join('')
  if (!write(tokenKey(url), token)) unstored.set(tokenKey(url), token)
}

/** The turns of a round that the server lacks. */
export interface Unsent extends NewTurns {
  id: string
}

type StoredUnsent = ({ version: 2 } & Unsent) | { version: 1; id: string; code: string }

const unsentKey = (url: string): string => `g2048-contest:${url}`

export function readUnsent(url: string): Unsent | undefined {
  try {
    const stored = JSON.parse(read(unsentKey(url))!) as StoredUnsent
    if (stored.version === 1) {
      const opened = deserialize(stored.code)
      if (!opened.ok) return
      const end = endReason(opened.value) === 'ended'
      return { id: stored.id, from: 0, turns: historyOf(opened.value), end }
    }
    const { version, id, from, turns, end } = stored
    return version === 2 && typeof turns === 'string' ? { id, from, turns, end } : undefined
  } catch {
    return undefined
  }
}

export function keepUnsent(url: string, unsent: Unsent): void {
  write(unsentKey(url), JSON.stringify({ version: 2, ...unsent }))
}

/** Leaves any other turns, which are later ones or another tab's. */
export function forgetUnsent(url: string, { id, from, turns }: Unsent): void {
  const stored = readUnsent(url)
  if (stored?.id === id && stored.from === from && stored.turns === turns) write(unsentKey(url))
}
