import { bestKey, type Bests } from '../games/bests'
import { boardIdOf, type Entry } from '../games/entry'
import { isOwnMode, MODE_NAMES, OWN_MODES, type OwnMode } from '../games/modes'
import { sizeName } from '../site/format'

/** Games are counted apart by the most help that they had. */
export const HELPS = { none: 'Unaided', some: 'Undo or hints', autoplay: 'Autoplay' }
export type Help = keyof typeof HELPS

export function helpOf({ aids }: Entry): Help {
  if (aids.includes('autoplay')) return 'autoplay'
  return aids.length ? 'some' : 'none'
}

/** The games of one mode and size. */
export interface Group {
  key: string
  name: string
  /** As the board shows it. */
  best: number
  /** The earliest first. */
  games: Entry[]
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

function readKey(key: string): { mode: OwnMode; rows: number; columns: number } {
  const [mode, rows, columns] = key.split(/ |(?<=\d)x/)
  return { mode: mode as OwnMode, rows: Number(rows), columns: Number(columns) }
}

function nameOf(key: string): string {
  const board = readKey(key)
  return board.mode === 'daily' ? 'Daily' : `${MODE_NAMES[board.mode]} ${sizeName(board)}`
}

/** A group for each mode and size that has a Best, or a game with that much help. */
export function groupsOf(entries: Entry[], bests: Bests, help: Help): Group[] {
  const games = new Map<string, Entry[]>(Object.keys(bests).map((key) => [key, []]))
  for (const entry of entries) {
    if (!isOwnMode(entry.mode) || helpOf(entry) !== help) continue
    const key = bestKey(entry.mode, boardIdOf(entry))
    if (!games.has(key)) games.set(key, [])
    games.get(key)!.push(entry)
  }
  const rank = (key: string): number => OWN_MODES.indexOf(readKey(key).mode)
  return [...games.keys()]
    .sort((a, b) => rank(a) - rank(b) || a.localeCompare(b))
    .map((key) => ({
      key,
      name: nameOf(key),
      best: bests[key] ?? 0,
      games: games.get(key)!.sort((a, b) => a.playedAt - b.playedAt),
    }))
}
