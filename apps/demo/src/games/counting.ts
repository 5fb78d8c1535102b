// Which of the library's games are listed, and which count. The first move does without this.
import { bestKey, type Bests } from './bests'
import type { Entry } from './entry'
import { boardIdOf, isRanked, usualId } from './entry'
import { MODES } from './modes'

/** Whether no turn can follow. */
export function isFinal({ over, rescuable }: Entry): boolean {
  return over && !rescuable
}

/** Whether it has a result. A game that was left half played says little about the player. */
export function isDecided({ over, won }: Entry): boolean {
  return over || won
}

export function isListed(entry: Entry): boolean {
  return hasBegun(entry) && !entry.deleted
}

/** A game is stored without a move if it had a hint before its first, or was undone to its start. */
export function hasBegun({ moves }: Entry): boolean {
  return moves > 0
}

/** The items of each deal and mode, by `usualId`. */
export function groupByDeal<T>(items: T[], idOfItem: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>()
  for (const item of items) {
    const id = usualId(idOfItem(item))
    if (!groups.has(id)) groups.set(id, [])
    groups.get(id)!.push(item)
  }
  return groups
}

/**
 * Of the tries at one deal, the one that counts. A try that was begun on its day comes before a late
 * one, and one with a result before one without, so a try from another device never ends a streak.
 * Among equals it is the first begun. Where one try went on in two ways, it is the way that ended
 * first, or until then the one played last.
 */
export function countedTry(tries: Entry[]): Entry | undefined {
  const order = (a: Entry, b: Entry): number =>
    Number(!!a.late) - Number(!!b.late) ||
    Number(isDecided(b)) - Number(isDecided(a)) ||
    a.startedAt - b.startedAt ||
    Number(b.over) - Number(a.over) ||
    (a.over ? a.playedAt - b.playedAt : b.playedAt - a.playedAt)
  return tries.filter(hasBegun).sort(order)[0]
}

/** Leaves out the tries that do not count, in the modes that allow one. */
export function withoutRetries(entries: Entry[]): Entry[] {
  const isTry = ({ mode }: Entry): boolean => !!MODES[mode].oneTry
  const deals = groupByDeal(entries.filter(isTry), ({ id }) => id)
  const counted = new Set([...deals.values()].map(countedTry))
  return entries.filter((entry) => !isTry(entry) || counted.has(entry))
}

/** The Bests that these games account for. */
export function bestsOf(entries: Entry[]): Bests {
  const scores: Bests = {}
  for (const entry of withoutRetries(entries).filter(isListed).filter(isRanked)) {
    const key = bestKey(entry.mode, boardIdOf(entry))
    scores[key] = Math.max(scores[key] ?? 0, entry.score)
  }
  return scores
}
