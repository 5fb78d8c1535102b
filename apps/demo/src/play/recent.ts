import { serialize, type Game } from '@2048/react/core'
import { stored, type Stored } from '../site/stored'
import type { Mode } from './mode'

interface RecentGame {
  mode: Mode
  seed: string
  code: string
  rows: number
  columns: number
  score: number
  topTile: number
  /** Milliseconds since 1970. */
  at: number
}

const MOST_GAMES = 8

function isRecentGame(value: Partial<RecentGame> | null): boolean {
  const numbers = [value?.rows, value?.columns, value?.score, value?.topTile, value?.at]
  return typeof value?.code === 'string' && numbers.every(Number.isFinite)
}

export const recentGames: Stored<RecentGame[]> = stored('site:recent:1', (json) =>
  Array.isArray(json) ? (json.filter(isRecentGame) as RecentGame[]) : [],
)

export function topTileOf(game: Game): number {
  return Math.max(0, ...game.tiles.map((tile) => tile.value))
}

/** Puts a game first. One that was undone and finished again replaces its earlier ending. */
export function remember(game: Game, mode: Mode): void {
  const { rows, columns, score, options } = game
  const { seed } = options
  const others = recentGames.get().filter((other) => other.seed !== seed || other.mode !== mode)
  const code = serialize(game)
  const entry = { mode, seed, code, rows, columns, score, topTile: topTileOf(game), at: Date.now() }
  recentGames.set([entry, ...others].slice(0, MOST_GAMES))
}
