import { deserialize, serialize, type Game } from '@2048/core'

const VERSION = 1

/** A game, with what the player's side knows about it and the engine does not. */
export interface Save {
  readonly game: Game
  readonly paused: boolean
  /** Whether its score may become the best score. */
  readonly ranked: boolean
  /** In milliseconds. Absent until the first turn. */
  readonly clock?: { readonly elapsed: number }
  /** The best score that this game itself has set; 0 for none. */
  readonly record?: number
  /** Whether it has had its `best` event. */
  readonly cheered?: boolean
  /** What undo brings back after a restart, until the new game's first turn. */
  readonly replaced?: Save
  /** What `restore` brings back. */
  readonly kept?: Save
  /** The move count at which `kept` is let go. */
  readonly keptUntil?: number
}

interface Packed extends Omit<Save, 'game' | 'clock' | 'replaced' | 'kept'> {
  code: string
  elapsed?: number
  replaced?: Packed
  /** Left out when it is `replaced`. */
  kept?: Packed
}

/** The small entry that every slot has, controlled games' too. */
export interface BestEntry {
  best: number
  /** When the slot was last written, in milliseconds since 1970. */
  playedAt: number
  /** The seed of a controlled game that must not set the best score. */
  unranked?: string
}

function wrap(content: Packed | BestEntry): string {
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

function pack(save: Save): Packed {
  const { game, paused, ranked, clock, record, cheered, replaced, kept, keptUntil } = save
  return {
    code: serialize(game),
    paused,
    ranked,
    elapsed: clock && Math.round(clock.elapsed),
    record,
    cheered,
    replaced: replaced && pack(replaced),
    kept: kept && kept.game !== replaced?.game ? pack(kept) : undefined,
    keptUntil: kept && keptUntil,
  }
}

function amount(value: unknown): number | undefined {
  return typeof value === 'number' && value >= 0 ? value : undefined
}

function unpack(packed: Packed): Save {
  const result = deserialize(packed.code, { maxMoves: Infinity })
  if (!result.ok) throw new Error(result.error.message)
  const game = result.value
  const elapsed = amount(packed.elapsed)
  const replaced = packed.replaced ? unpack(packed.replaced) : undefined
  return {
    game,
    paused: !!packed.paused && game.won,
    ranked: !!packed.ranked,
    clock: elapsed === undefined ? undefined : { elapsed },
    record: amount(packed.record),
    cheered: packed.cheered,
    replaced,
    kept: packed.kept ? unpack(packed.kept) : replaced?.game.moveCount ? replaced : undefined,
    keptUntil: amount(packed.keptUntil),
  }
}

export function writeSave(save: Save): string {
  return wrap(pack(save))
}

export function readSave(text: string): Save {
  return unpack(unwrap(text))
}

export function writeBest(best: number, unranked: string | undefined): string {
  return wrap({ best, playedAt: Date.now(), unranked })
}

export function readBest(text: string): BestEntry {
  const entry = unwrap<BestEntry>(text)
  if (Number.isFinite(entry.best)) return entry
  throw new Error('It has no score.')
}
