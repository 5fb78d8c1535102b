import { deserialize, serialize } from '@2048/core'
import type { Session } from '../store/session'

const VERSION = 1

interface SavedSession {
  code: string
  paused: boolean
  ranked: boolean
  replaced?: SavedSession
}

/** The small entry that every slot has, controlled games' too. */
interface BestEntry {
  best: number
  /** When the slot was last written, in milliseconds since 1970. */
  playedAt: number
  /** The seed of a controlled game that must not set the best score. */
  unranked?: string
}

export function wrap(content: SavedSession | BestEntry): string {
  return JSON.stringify({ version: VERSION, ...content })
}

/** The readers below throw the reason why an entry will not open. */
function unwrap<T>(text: string): T {
  const envelope = JSON.parse(text) as (T & { version?: number }) | null
  if (envelope?.version === VERSION) return envelope
  throw new Error(
    Number(envelope?.version) > VERSION ? 'It is of a newer version.' : 'It has no version.',
  )
}

export function packSession({ game, paused, ranked, replaced }: Session): SavedSession {
  return { code: serialize(game), paused, ranked, replaced: replaced && packSession(replaced) }
}

function unpackSession({ code, paused, ranked, replaced }: SavedSession): Session {
  const result = deserialize(code, { maxMoves: Infinity })
  if (!result.ok) throw new Error(result.error.message)
  const game = result.value
  return {
    game,
    paused: !!paused && game.won,
    ranked: !!ranked,
    replaced: replaced && unpackSession(replaced),
  }
}

export function readSession(text: string): Session {
  return unpackSession(unwrap(text))
}

export function readBest(text: string): BestEntry {
  const entry = unwrap<BestEntry>(text)
  if (Number.isFinite(entry.best)) return entry
  throw new Error('It has no score.')
}
