import type { Cell, Direction, Grid } from '../grid/types'

/**
 * A power-up's charges. A number is that many, and no more. Otherwise the game begins with `start`,
 * and each merge that makes a tile of `earnedBy` adds one, up to `max`, which is at most 1,000.
 */
export type PowerRule = number | { start: number; earnedBy: number; max: number }

/** How a game begins. Every option may be left out. */
export interface GameOptions {
  /** Cells a side, or rows and columns: each from 1 to 16, with at least 2 cells. Default 4. */
  size?: number | { rows: number; columns: number }
  /** Decides every spawn; `7` and `'7'` are one seed. At most 100,000 characters. Default random. */
  seed?: number | string
  /** The tile that wins: any that a merge can make, up to 2^40. Default 2048, or Fibonacci's 2584. */
  target?: number
  /** The chance, from 0 to 1, that a new tile is a 4 and not a 2 (Fibonacci: 2, not 1). Default 0.1. */
  fourChance?: number
  /** How many tiles are dealt at the start. Default 2. */
  startTiles?: number
  /** A starting position. It sets the size, and no start tiles are added. */
  startGrid?: Grid
  /** The score before the first move. Default 0. */
  startScore?: number
  /** The game is over after this many turns: 1 to 1,000,000. Default none. */
  moveLimit?: number
  /** Charges to swap two tiles, and to remove one. Default none. */
  powerUps?: { swap?: PowerRule; remove?: PowerRule }
  /** Cells that hold no tile, counted from 0. Tiles stop at them. Default none. */
  walls?: readonly Cell[]
  /**
   * Which tiles merge: equal ones, or neighbours in 1, 1, 2, 3, 5, 8 and so on. Later releases may
   * add rules. Default `'equal'`.
   */
  merge?: 'equal' | 'fibonacci'
}

/** A game's options with the defaults filled in. Options that mean the same are spelled the same. */
export interface ResolvedOptions {
  /** A number for a square board. */
  readonly size: number | { readonly rows: number; readonly columns: number }
  readonly seed: string
  readonly target: number
  readonly fourChance: number
  /** 0 when there is a `startGrid`. */
  readonly startTiles: number
  readonly startScore: number
  readonly startGrid?: Grid
  readonly moveLimit?: number
  /** Holds only the rules that can give a charge, and is absent if none can. */
  readonly powerUps?: { readonly swap?: PowerRule; readonly remove?: PowerRule }
  /** In row order without repeats, and absent if there are none. */
  readonly walls?: readonly Cell[]
  /** Absent for `'equal'`. */
  readonly merge?: NonNullable<GameOptions['merge']>
}

/** One turn: a slide, or a power-up. */
export type GameAction =
  | { type: 'move'; direction: Direction }
  | { type: 'swap'; from: Cell; to: Cell }
  | { type: 'remove'; cell: Cell }

/** Why a game is over: `endGame`, its `moveLimit`, or a board that no slide changes. */
export type EndReason = 'ended' | 'move-limit' | 'stuck'

/** A tile on the board. */
export interface Tile {
  /** Kept while the tile slides, and never given to another tile of the game. */
  readonly id: number
  readonly value: number
  /** From 0 at the top. */
  readonly row: number
  /** From 0 at the left. */
  readonly column: number
  /** The parents' ids, on a tile that the last move made. */
  readonly mergedFrom?: readonly [number, number]
}

/** What the latest move did. */
export interface LastMove {
  readonly direction: Direction
  /** The points that it scored. */
  readonly gained: number
  /** The id of the tile that it spawned. */
  readonly spawnedId: number
}

/** A game with its whole history, as plain JSON data. No function changes one. */
export interface Game {
  /** How it began: `createGame(game.options)` deals it again. */
  readonly options: ResolvedOptions
  readonly rows: number
  readonly columns: number
  /** Row by row. */
  readonly tiles: readonly Tile[]
  readonly score: number
  /** The turns so far: slides and power-ups. */
  readonly moveCount: number
  /** Whether a tile has reached the target. Moves go on working. */
  readonly won: boolean
  /** Whether no slide can be played: `endReason` says why. A game can be both won and over. */
  readonly over: boolean
  /** `null` before the first move, and after a power-up or an ending. */
  readonly lastMove: LastMove | null
  /** The engine's own data. Keep it whole: a game stored as JSON plays on in every later release. */
  readonly internal: unknown
}
