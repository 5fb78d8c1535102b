// The copies of one slot's game, and how two boards' knowledge of them is merged.
//
// Each change that a player makes stamps the copy on their board, and a save lists the latest stamp
// that it has seen from each board. A copy that a save has seen and no longer holds was played on,
// undone, replaced or discarded, so it stays out. A copy that it has not seen is kept. This is an
// observed-remove set, so saves can be merged in any order and any number of times.
import { hasAllTurns } from '@2048/core'
import { keep, type Session } from '../controller/session'

/** A slot holds this many beside the current copy. Past that, the shortest goes. */
const MAX_OTHER_COPIES = 10
/** A copy from a board that is no longer listed counts as unseen, so it is offered and not lost. */
const MAX_BOARDS_SEEN = 100

export interface Stamp {
  /** The id of the board that made the change. A board takes a new one each time it opens a slot. */
  readonly by: string
  /** Higher than any stamp which that board had seen. */
  readonly at: number
}

export interface Copy extends Stamp {
  readonly session: Session
}

export interface Save {
  /** The current copy, and then the others from the longest down. Empty until somebody plays. */
  readonly copies: readonly Copy[]
  /** For each board's id, the `at` of its latest stamp. */
  readonly seen: ReadonlyMap<string, number>
}

export const NO_SAVE: Save = { copies: [], seen: /* @__PURE__ */ new Map() }

export const sameStamp = (a: Stamp, b: Stamp | undefined): boolean =>
  a.by === b?.by && a.at === b.at
export const elapsedOf = (session: Session): number => session.clock?.elapsed ?? 0

const movesOf = ({ session }: Copy): number => session.game.moveCount
const contains = (a: Copy, b: Copy): boolean => hasAllTurns(a.session.game, b.session.game)
const hasSeen = ({ seen }: Save, { by, at }: Stamp): boolean => (seen.get(by) ?? -1) >= at
/** A save that has seen a copy and no longer holds it knows that a player let it go. */
const hasLetGo = (save: Save, copy: Copy): boolean =>
  hasSeen(save, copy) && !save.copies.some((held) => sameStamp(held, copy))

/** Every board must break a tie alike, or each might drop the twin that the other keeps. */
const latestFirst = (a: Stamp, b: Stamp): number => b.at - a.at || +(a.by < b.by) - +(a.by > b.by)

const furthestFirst = (a: Copy, b: Copy): number =>
  movesOf(b) - movesOf(a) ||
  +b.session.game.over - +a.session.game.over ||
  latestFirst(a, b) ||
  elapsedOf(b.session) - elapsedOf(a.session)

const stampsIn = ({ seen }: Save): Stamp[] => [...seen].map(([by, at]) => ({ by, at }))

/** A save of `current`, and of those `others` that have a turn which no kept copy has. */
function saveOf(current: Copy, others: Copy[], stamps: Stamp[]): Save {
  const copies = [current]
  for (const other of [...others].sort(furthestFirst)) {
    if (movesOf(other) && !copies.some((kept) => contains(kept, other))) copies.push(other)
  }
  copies.splice(1 + MAX_OTHER_COPIES)

  const seen = new Map<string, number>()
  for (const { by, at } of [...stamps, current, ...others].sort(latestFirst)) {
    const isListed = seen.size < MAX_BOARDS_SEEN || copies.some((copy) => copy.by === by)
    if (isListed && !seen.has(by)) seen.set(by, at)
  }
  return { copies, seen }
}

/** The save after the player of board `by` has made a change, and so has chosen `current`. */
export function record(save: Save, by: string, current: Session, others: readonly Session[]): Save {
  const at = Math.max(0, ...save.seen.values()) + 1
  const stamped = others.map((session) => ({
    ...(save.copies.find((copy) => copy.session.game === session.game) ?? { by, at }),
    session,
  }))
  return saveOf({ by, at: at + 1, session: current }, stamped, stampsIn(save))
}

/** All that two saves know. Our current copy stays current, unless it has gone or was played on. */
export function mergeSaves(ours: Save, theirs: Save): Save {
  const [ourCurrent] = ours.copies
  const [theirCurrent] = theirs.copies
  if (!theirCurrent) return ours
  const copies = [
    ...ours.copies.filter((copy) => !hasLetGo(theirs, copy)),
    ...theirs.copies.filter((copy) => !hasLetGo(ours, copy)),
  ].sort(furthestFirst)

  /** A save's current copy as it stands now: the same one, or a later one that has all its turns. */
  const latestOf = (save: Save, current: Copy): Copy | undefined =>
    copies.find(
      (copy) => (sameStamp(copy, current) || !hasSeen(save, copy)) && contains(copy, current),
    )
  // A new game with no turn gives way to a played one, unless it is a restart that can be taken back.
  const isWorthStaying = ourCurrent && (movesOf(ourCurrent) || ourCurrent.session.kept)
  const current =
    (isWorthStaying ? latestOf(ours, ourCurrent) : undefined) ??
    latestOf(theirs, theirCurrent) ??
    copies.find((copy) => sameStamp(copy, ourCurrent)) ??
    copies[0] ??
    theirCurrent
  return saveOf(withRestore(current, copies), copies, [...stampsIn(ours), ...stampsIn(theirs)])
}

/** A new game with no turn is not kept as another copy, so it hands on the game that it replaced. */
function withRestore(current: Copy, copies: Copy[]): Copy {
  const { session } = current
  const kept = copies.find((copy) => copy !== current && !movesOf(copy))?.session.kept
  if (!kept || hasAllTurns(session.game, kept.game)) return current
  return { ...current, session: keep(session, session.kept, kept) }
}

/** Whether `stored` lacks a change that a player made. */
export function lacksChange(stored: Save, ours: Save): boolean {
  return stampsIn(ours).some((stamp) => !hasSeen(stored, stamp))
}

/** Whether `stored` has our current copy with less time on its clock. */
export function lacksTime(stored: Save, { copies: [current] }: Save): boolean {
  const twin = stored.copies.find((copy) => sameStamp(copy, current))
  return !!twin && elapsedOf(twin.session) < elapsedOf(current!.session)
}
