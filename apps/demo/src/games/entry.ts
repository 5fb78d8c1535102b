// A game as the library stores it. docs/internals/site.md specifies it.
import { applyAction, serialize, type Game, type Tile } from '@2048/react/core'
import { boardOf, findBoard } from './boards'
import { dailyDayOf, dealOf, MODES, type Mode } from './modes'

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
  /** A daily that went by the player's own date. Without it, the date was UTC's. */
  ownDate?: boolean
  /** The seconds that a game with a clock has used. */
  elapsed?: number
  /** The code of the friend's game that this one answers. */
  rival?: string
  /** From 0 to 100, once the game as it stands has been reviewed. */
  accuracy?: number
  /** A try that the player deleted. It is not listed, but it keeps its deal spent. */
  deleted?: boolean
}

/** The board that a game is played on. Read it through `boardIdOf`. */
export interface Shape {
  rows: number
  columns: number
  /** Absent where the size says it all. */
  board?: string
}

/** A game in the library. All but the notes follows from `code`, and spares a list the replays. */
export interface Entry extends Notes, Shape {
  id: string
  code: string
  score: number
  topTile: number
  moves: number
  won: boolean
  over: boolean
  /** Whether it is stuck, with a power-up left that would free it. */
  rescuable?: boolean
  /** A daily's date. */
  day?: string
}

/** Stands for rules that no board of the site's has, so that the size is not taken for one. */
const UNLISTED = 'custom'

export function boardIdOf({ board, rows, columns }: Shape): string {
  return board ?? `${rows}x${columns}`
}

export function shapeOf(game: Game): Shape {
  const size = { rows: game.rows, columns: game.columns }
  const plain = findBoard(boardIdOf(size))
  const board = boardOf(game)
  return board === plain ? size : { ...size, board: board?.id ?? UNLISTED }
}

/** The id of the first game of a deal in a mode: the deal, a colon and the mode. */
function idOf(game: Game, mode: Mode): string {
  return `${dealOf(game.options)}:${mode}`
}

/** An id for one more game of the same deal and mode. */
export function spareId(id: string): string {
  return `${usualId(id)}:${Math.random().toString(36).slice(2)}`
}

/** What the ids of all games of one deal and mode begin with. */
export function usualId(id: string): string {
  return id.split(':', 2).join(':')
}

export function topTileOf(game: Game): number {
  return Math.max(0, ...game.tiles.map((tile) => tile.value))
}

/** Whether a game is over, and a power-up would let it go on. */
export function isRescuable(game: Game): boolean {
  const { over, tiles, options } = game
  const frees = (from: Tile): boolean =>
    !applyAction(game, { type: 'remove', cell: from }).over ||
    tiles.some((to) => !applyAction(game, { type: 'swap', from, to }).over)
  return over && !!options.powerUps && tiles.some(frees)
}

/** Whether no turn can follow. */
export function hasEnded(game: Game): boolean {
  return game.over && !isRescuable(game)
}

export function entryOf(game: Game, notes: Notes): Entry {
  const { score, moveCount: moves, won, over } = game
  const day = MODES[notes.mode].dated && dailyDayOf(game)
  const facts = { ...shapeOf(game), score, topTile: topTileOf(game), moves, won, over, day }
  const rescuable = isRescuable(game) || undefined
  return { ...notes, id: idOf(game, notes.mode), code: serialize(game), ...facts, rescuable }
}

/** Whether its score may be the board's Best. Undo and hints allow that, as in the package. */
export function isRanked({ mode, aids }: Notes): boolean {
  return !!MODES[mode].records && !aids.includes('autoplay')
}

export function joinAids(...lists: Aid[][]): Aid[] {
  return AIDS.filter((aid) => lists.some((list) => list.includes(aid)))
}

/** Tells codes apart without keeping them: the length, the last moves and the checksum. */
export function fingerprint(code: string): string {
  return code.length + code.slice(-12)
}
