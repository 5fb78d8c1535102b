import type { Direction, Grid } from '../grid/types'

/** How a game begins. Every option may be left out. */
export interface GameOptions {
  /** Cells a side, or rows and columns: each from 1 to 16, with at least 2 cells. Default 4. */
  size?: number | { rows: number; columns: number }
  /** Decides every spawn; `7` and `'7'` are one seed. Drawn at random when absent. */
  seed?: number | string
  /** The tile that wins: a power of two from 4 to 2^40. Default 2048. */
  target?: number
  /** The chance, from 0 to 1, that a new tile is a 4 and not a 2. Default 0.1. */
  fourChance?: number
  /** How many tiles are dealt at the start. Default 2. */
  startTiles?: number
  /** A starting position. It sets the size, and no start tiles are added. */
  startGrid?: Grid
  /** The score before the first move. Default 0. */
  startScore?: number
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
}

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
  readonly moveCount: number
  /** Whether a tile is at or above the target. Moves go on working. */
  readonly won: boolean
  /** Whether the board is full with no merge left. A game can be both won and over. */
  readonly over: boolean
  /** `null` before the first move. */
  readonly lastMove: LastMove | null
  /** The engine's own data. Its shape can change in any release: store the game code. */
  readonly internal: unknown
}
