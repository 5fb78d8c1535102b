// The stored format, as docs/reference/save-format.md specifies it.
import { deserialize, serialize } from '@2048/core'
import { keep, type Session } from '../controller/session'
import type { Best } from './best'
import type { Copy, Save } from './copies'

const VERSION = 1
/** A game code ends in a checksum of this length. */
const CHECKSUM_LENGTH = 6

interface Packed extends Pick<Session, 'paused' | 'ranked' | 'record' | 'keptUntil'> {
  code: string
  elapsed?: number
  cheered?: boolean
  replaced?: Packed
  /** Left out when it is `replaced`. */
  kept?: Packed
  /** On a `kept` game of an earlier release, which is another copy and no game to restore. */
  displaced?: boolean
}

interface PackedCopy extends Packed {
  /** Earlier releases wrote none. It holds only for the code that ends in `checksum`. */
  stamp?: [by: string, at: number, checksum: string]
}

interface GameEnvelope extends PackedCopy {
  others?: PackedCopy[]
  seen?: Record<string, number>
}

interface BestEnvelope extends Omit<Best, 'unrankedSeeds'> {
  /** Earlier releases wrote one seed. */
  unranked?: string | readonly string[]
}

/** The start of the name of every slot of a `storageKey`. */
export function slotPrefix(storageKey: string): string {
  return `g2048:[${JSON.stringify(storageKey)},`
}

/** The start of every key of a slot. */
export function slotName(storageKey: string, identity: unknown[]): string {
  return slotPrefix(storageKey) + JSON.stringify(identity).slice(1)
}

/** The name of the slot that one of our keys belongs to. */
export function slotOf(key: string): string {
  return key.slice(0, key.lastIndexOf(']') + 1)
}

/** The readers below throw the reason why an entry will not open. */
function unwrap<T>(text: string): T {
  const envelope = JSON.parse(text) as (T & { version?: number }) | null
  if (envelope?.version === VERSION) return envelope
  throw new Error(
    Number(envelope?.version) > VERSION ? 'It is of a newer version.' : 'It has no version.',
  )
}

function amount(value: unknown): number | undefined {
  return typeof value === 'number' && value >= 0 ? value : undefined
}

function pack(session: Session): Packed {
  const { game, paused, ranked, clock, record, replaced, kept, keptUntil } = session
  return {
    code: serialize(game),
    paused,
    ranked,
    elapsed: clock && Math.ceil(clock.elapsed),
    record,
    cheered: session.passedBest,
    replaced: replaced && pack(replaced),
    kept: kept && kept.game !== replaced?.game ? pack(kept) : undefined,
    keptUntil: kept && keptUntil,
  }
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
  }
  const kept = packed.kept && !packed.kept.displaced ? unpack(packed.kept) : replaced
  return { ...keep(session, kept), keptUntil: amount(packed.keptUntil) }
}

const checksumOf = ({ code }: Packed): string => code.slice(-CHECKSUM_LENGTH)

function packCopy({ session, by, at }: Copy): PackedCopy {
  const packed = pack(session)
  return { ...packed, stamp: [by, at, checksumOf(packed)] }
}

/** A copy without a stamp of its own gets one from its code, so that every device gives the same. */
function unpackCopy(packed: PackedCopy): Copy {
  const session = unpack(packed)
  const checksum = checksumOf(packed)
  const [by, at] = packed.stamp?.[2] === checksum ? packed.stamp : [checksum]
  return { session, by: String(by), at: amount(at) ?? 0 }
}

export function writeSave({ copies, seen }: Save): string {
  const [current, ...others] = copies.map(packCopy)
  return JSON.stringify({ version: VERSION, ...current, others, seen: Object.fromEntries(seen) })
}

export function readSave(text: string): Save {
  const envelope = unwrap<GameEnvelope>(text)
  const displaced = [envelope.kept, envelope.replaced?.kept].filter((kept) => kept?.displaced)
  const copies = [envelope, ...(envelope.others ?? []), ...(displaced as Packed[])].map(unpackCopy)
  const seen = new Map(Object.entries(envelope.seen ?? {}).map(([by, at]) => [by, amount(at) ?? 0]))
  for (const { by, at } of copies) seen.set(by, Math.max(at, seen.get(by) ?? 0))
  return { copies, seen }
}

export function writeBest({ best, playedAt, unrankedSeeds }: Best): string {
  const unranked = unrankedSeeds.length ? unrankedSeeds : undefined
  return JSON.stringify({ version: VERSION, best, playedAt, unranked })
}

export function readBest(text: string): Best {
  const { best, playedAt, unranked } = unwrap<BestEnvelope>(text)
  if (!Number.isFinite(best)) throw new Error('It has no score.')
  return { best, playedAt: amount(playedAt) ?? 0, unrankedSeeds: [unranked ?? []].flat() }
}
