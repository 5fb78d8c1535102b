import { bestKey, type Bests } from '../games/bests'
import { BOARDS, type Board } from '../games/boards'
import { boardIdOf, type Entry } from '../games/entry'
import { MODES, OWN_MODES } from '../games/modes'
import { chartedAt } from './series'

/** Games are counted apart by the most help that they had. */
export const HELPS = { none: 'Unaided', some: 'Undo or hints', autoplay: 'Autoplay' }
export type Help = keyof typeof HELPS

export function helpOf({ aids }: Entry): Help {
  if (aids.includes('autoplay')) return 'autoplay'
  return aids.length ? 'some' : 'none'
}

/** The games of one mode and board. */
export interface Group {
  key: string
  name: string
  board: Board
  /** As the board shows it. */
  best: number
  /** Those with the help that was asked for, the earliest first. */
  games: Entry[]
  /** Those with an accuracy. It grades the moves that stand, so undo and hints keep no game out. */
  reviewed: Entry[]
}

export interface Totals {
  games: number
  wins: number
  score: number
  topTile: number
}

export function totalsOf(games: Entry[]): Totals {
  const totals = { games: games.length, wins: 0, score: 0, topTile: 0 }
  for (const { won, score, topTile } of games) {
    if (won) totals.wins++
    totals.score = Math.max(totals.score, score)
    totals.topTile = Math.max(totals.topTile, topTile)
  }
  return totals
}

/** A group for each mode and board that has a Best, or a game to show with that much help. */
export function groupsOf(entries: Entry[], bests: Bests, help: Help): Group[] {
  const groups = new Map<string, Group>()
  for (const mode of OWN_MODES) {
    for (const board of BOARDS) {
      const key = bestKey(mode, board.id)
      const name = MODES[mode].boards ? `${MODES[mode].name} ${board.name}` : MODES[mode].name
      groups.set(key, { key, name, board, best: bests[key] ?? 0, games: [], reviewed: [] })
    }
  }
  for (const entry of [...entries].sort((a, b) => chartedAt(a) - chartedAt(b))) {
    const group = groups.get(bestKey(entry.mode, boardIdOf(entry)))
    const had = helpOf(entry)
    if (had === help) group?.games.push(entry)
    const isSamePlayer = (had === 'autoplay') === (help === 'autoplay')
    if (isSamePlayer && entry.accuracy !== undefined) group?.reviewed.push(entry)
  }
  return [...groups.values()].filter((group) => group.best || hasGames(group))
}

export function hasGames({ games, reviewed }: Group): boolean {
  return games.length > 0 || reviewed.length > 0
}
