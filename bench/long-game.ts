import { createGame, legalMoves, move, type Game } from '@2048/core'

/** A seeded 8x8 game of exactly `moveCount` moves, each the one that leaves the fewest tiles. */
export function longGame(moveCount: number): Game {
  let game = createGame({ size: 8, seed: 'long' })
  while (game.moveCount < moveCount) {
    const before = game
    game = legalMoves(before)
      .map((direction) => move(before, direction))
      .reduce((best, next) => (next.tiles.length < best.tiles.length ? next : best))
  }
  return game
}
