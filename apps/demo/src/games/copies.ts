// Decides between copies of a game, wherever they come from: a board, another tab or a file.
// A copy goes only if one that is kept has all of its turns, or the player has just undone them.
// Copies that went different ways are both kept.
import { getActions, hasAllTurns, type Game } from '@2048/react/core'
import { fingerprint, joinAids, spareId, usualId, type Entry } from './entry'
import type { Progress } from './journal'
import { MODES } from './modes'
import { openCode } from './open-code'

/** Whether the game in a stored code is `game`, or was played on from it. */
export function hasTurnsOf({ code }: { code: string }, game: Game): boolean {
  const stored = openCode(code)
  return !!stored && hasAllTurns(stored, game)
}

/** Text by which a game sorts next to those that go on from it, so that few pairs are compared. */
function sortKeyOf(game: Game): string {
  const turns = getActions(game).map((action) =>
    action.type === 'move' ? action.direction[0] : JSON.stringify(action),
  )
  return turns.join('') + (game.over ? '.' : '')
}

/**
 * Of copies of one deal, those that no other goes on from. `absorb` gives a copy that stays what
 * is worth keeping of one that goes. Of equal copies, the first stays.
 */
export function furthestCopies<T extends { code: string }>(
  copies: T[],
  absorb: (staying: T, going: T) => T,
): T[] {
  const byCode = new Map<string, T>()
  for (const copy of copies) {
    const twin = byCode.get(copy.code)
    byCode.set(copy.code, twin ? absorb(twin, copy) : copy)
  }
  // The usual case needs no replay.
  if (byCode.size < 2) return [...byCode.values()]

  // In reverse order of their turns, a copy comes right after those that go on from it.
  const sorted = [...byCode.values()]
    .map((copy) => {
      const game = openCode(copy.code)
      return { copy, game, key: game ? sortKeyOf(game) : copy.code }
    })
    .sort((a, b) => (a.key < b.key ? 1 : -1))
  const furthest: typeof sorted = []
  for (const item of sorted) {
    const last = furthest.at(-1)
    if (last?.game && item.game && hasAllTurns(last.game, item.game)) {
      last.copy = absorb(last.copy, item.copy)
    } else furthest.push(item)
  }
  return furthest.map(({ copy }) => copy)
}

/** The id of a copy that the library has not stored yet. */
const NO_ID = ''

/** A game keeps the beginning, the marks and the star of every copy of it. */
function absorbEntry(staying: Entry, going: Entry): Entry {
  const { startedAt, ownDate } = going.startedAt < staying.startedAt ? going : staying
  const entry = {
    ...staying,
    id: staying.id || going.id,
    startedAt,
    late: staying.late && going.late,
    ownDate,
    aids: joinAids(staying.aids, going.aids),
    starred: staying.starred || going.starred,
    rival: staying.rival ?? going.rival,
  }
  if (going.code !== staying.code) return entry
  return {
    ...entry,
    playedAt: Math.max(staying.playedAt, going.playedAt),
    elapsed: (going.elapsed ?? -1) > (staying.elapsed ?? -1) ? going.elapsed : staying.elapsed,
    accuracy: staying.accuracy ?? going.accuracy,
    deleted: staying.deleted && going.deleted,
  }
}

/** A shorter copy that has used undo may have had its help in turns that the longer never had. */
function absorbCopy(staying: Entry, going: Entry): Entry {
  const isUndone = going.aids.includes('undo') && going.code !== staying.code
  return absorbEntry(staying, isUndone ? { ...going, aids: [] } : going)
}

/** Adds what a board reports, in place of the copies that it has played on from or undone. */
function withProgress(copies: Entry[], entry: Entry, replaces: string[]): Entry[] {
  const replaced = copies.filter(({ code }) => replaces.includes(fingerprint(code)))
  const others = copies.filter((copy) => !replaced.includes(copy))
  // A board that branches off from the middle of a game has had the help that the game had.
  const isBranch = !replaced.length && MODES[entry.mode].records
  const aids = joinAids(entry.aids, ...(isBranch ? others.map((other) => other.aids) : []))
  return [...others, replaced.reduce(absorbEntry, { ...entry, aids })]
}

/**
 * The games to keep of one deal and mode, given those that are kept now. A game that was kept
 * keeps its id, however far it has gone on. A copy from a file replaces nothing.
 */
export function mergeCopies(kept: Entry[], incoming: Progress[]): Entry[] {
  let copies = [...kept]
  for (const { entry, replaces } of incoming) {
    const copy = { ...entry, id: NO_ID }
    if (replaces.length) copies = withProgress(copies, copy, replaces)
    else copies.push(copy)
  }
  const id = usualId(incoming[0]!.entry.id)
  return furthestCopies(copies, absorbCopy).map((entry, index) =>
    entry.id === NO_ID ? { ...entry, id: kept.length || index ? spareId(id) : id } : entry,
  )
}
