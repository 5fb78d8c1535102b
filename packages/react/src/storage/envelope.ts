// The stored format, as docs/reference/save-format.md specifies it.
import { deserialize, serialize } from '@2048/core'
import { keep, type Session } from '../controller/session'
import type { Stored } from '../controller/state'

const VERSION = 1

/** A slot's `game` entry. */
export interface Save {
  session: Session
  /** Counts the changes, so that a writer who has not seen the last can be told. */
  revision?: number
}

/** A slot's `best` entry, which controlled games have too. */
interface BestEntry extends Omit<Stored, 'session'> {
  /** When it was written, in milliseconds since 1970. */
  playedAt: number
}

interface Packed extends Pick<Session, 'paused' | 'ranked' | 'record' | 'keptUntil' | 'displaced'> {
  code: string
  elapsed?: number
  cheered?: boolean
  replaced?: Packed
  /** Left out when it is `replaced`. */
  kept?: Packed
}

/** The start of every key of a slot. */
export function slotName(storageKey: string, identity: unknown[]): string {
  return `g2048:${JSON.stringify([storageKey, ...identity])}`
}

/** The readers below throw the reason why an entry will not open. */
function unwrap<T>(text: string): T {
  const envelope = JSON.parse(text) as (T & { version?: number }) | null
  if (envelope?.version === VERSION) return envelope
  throw new Error(
    Number(envelope?.version) > VERSION ? 'It is of a newer version.' : 'It has no version.',
  )
}

function pack(session: Session): Packed {
  const { game, paused, ranked, clock, record, replaced, kept, keptUntil, displaced } = session
  return {
    code: serialize(game),
    paused,
    ranked,
    elapsed: clock && Math.round(clock.elapsed),
    record,
    cheered: session.passedBest,
    replaced: replaced && pack(replaced),
    kept: kept && kept.game !== replaced?.game ? pack(kept) : undefined,
    keptUntil: kept && keptUntil,
    displaced,
  }
}

function amount(value: unknown): number | undefined {
  return typeof value === 'number' && value >= 0 ? value : undefined
}

function unpack(packed: Packed): Session {
  const result = deserialize(packed.code, { maxMoves: Infinity })
  if (!result.ok) throw new Error(result.error.message)
  const game = result.value
  const elapsed = amount(packed.elapsed)
  const replaced = packed.replaced ? unpack(packed.replaced) : undefined
  const session = {
    game,
    paused: !!packed.paused && game.won,
    ranked: !!packed.ranked,
    clock: elapsed === undefined ? undefined : { elapsed },
    record: amount(packed.record),
    passedBest: packed.cheered,
    replaced,
    displaced: packed.displaced,
  }
  const kept = packed.kept ? unpack(packed.kept) : replaced
  return { ...keep(session, kept), keptUntil: amount(packed.keptUntil) }
}

export function writeSave({ session, revision }: Save): string {
  return JSON.stringify({ version: VERSION, ...pack(session), revision })
}

export function readSave(text: string): Save {
  const packed = unwrap<Packed & { revision?: unknown }>(text)
  return { session: unpack(packed), revision: amount(packed.revision) }
}

export function writeBest({ best, playedAt, unrankedSeed }: BestEntry): string {
  return JSON.stringify({ version: VERSION, best, playedAt, unranked: unrankedSeed })
}

export function readBest(text: string): BestEntry {
  const { best, playedAt, unranked } = unwrap<BestEntry & { unranked?: string }>(text)
  if (Number.isFinite(best)) return { best, playedAt, unrankedSeed: unranked }
  throw new Error('It has no score.')
}
