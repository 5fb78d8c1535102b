import { serialize, type Game } from '@2048/react/core'
import { dailyDayOf, dealOf, isOwnMode, type Mode } from './modes'

export type Aid = 'undo' | 'hints' | 'autoplay'
export const AIDS: Aid[] = ['undo', 'hints', 'autoplay']

/** What is known of a game besides its code. Times are milliseconds since 1970. */
export interface Notes {
  mode: Mode
  startedAt: number
  playedAt: number
  aids: Aid[]
  starred?: boolean
  /** A daily that was begun after its day. */
  late?: boolean
  /** The seconds that a timed game has used. */
  elapsed?: number
  /** The code of the friend's game that this one answers. */
  rival?: string
  /** From 0 to 100, once the game as it stands has been reviewed. */
  accuracy?: number
}

/** A game in the library. All but the notes follows from `code`, and spares a list the replays. */
export interface Entry extends Notes {
  id: string
  code: string
  rows: number
  columns: number
  score: number
  topTile: number
  moves: number
  won: boolean
  over: boolean
  /** A daily's date. */
  day?: string
}

/** Every id starts with the game's deal and a colon. A mode plays a deal once. */
export function idOf(game: Game, mode: Mode): string {
  return `${dealOf(game.options)}:${mode}`
}

/** An id for one more game of the same deal and mode. */
export function spareId(id: string): string {
  return `${usualId(id)}:${Math.random().toString(36).slice(2)}`
}

export function usualId(id: string): string {
  return id.split(':', 2).join(':')
}

export function topTileOf(game: Game): number {
  return Math.max(0, ...game.tiles.map((tile) => tile.value))
}

export function entryOf(game: Game, notes: Notes, id: string = idOf(game, notes.mode)): Entry {
  const { rows, columns, score, moveCount: moves, won, over } = game
  const day = notes.mode === 'daily' ? dailyDayOf(game) : undefined
  const facts = { rows, columns, score, topTile: topTileOf(game), moves, won, over, day }
  return { ...notes, id, code: serialize(game), ...facts }
}

/** Whether its score may be the board's Best. Undo and hints allow that, as in the package. */
export function isRanked({ mode, aids }: Notes): boolean {
  return isOwnMode(mode) && !aids.includes('autoplay')
}

export function joinAids(...lists: Aid[][]): Aid[] {
  return AIDS.filter((aid) => lists.some((list) => list.includes(aid)))
}

/** Tells codes apart without keeping them: the length, the last moves and the checksum. */
export function fingerprint(code: string): string {
  return code.length + code.slice(-12)
}
