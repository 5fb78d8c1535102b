import { applyAction, createGame, legalMoves, move, type Game, type GameOptions } from '@2048/core'

/** Charges come often enough to spend one every hundred turns, even in random play. */
export const POWER_UPS: GameOptions['powerUps'] = {
  swap: { start: 1, earnedBy: 32, max: 2 },
  remove: { start: 1, earnedBy: 32, max: 2 },
}

/** Spends a charge on the last tiles of the board, if the rules allow: a swap, or else a removal. */
export function spendCharge(game: Game): Game {
  const [from, to] = [game.tiles.at(-2), game.tiles.at(-1)!]
  const swapped = from ? applyAction(game, { type: 'swap', from, to }) : game
  return swapped === game ? applyAction(game, { type: 'remove', cell: to }) : swapped
}

/**
 * A seeded 8x8 game of exactly `moveCount` turns. Each slide is the one that leaves the fewest
 * tiles, and with `powerUps` every hundredth turn spends a charge.
 */
export function longGame(moveCount: number, powerUps?: GameOptions['powerUps']): Game {
  let game = createGame({ size: 8, seed: 'long', powerUps })
  while (game.moveCount < moveCount) {
    const before = game
    if (before.moveCount % 100 === 99) game = spendCharge(before)
    if (game !== before) continue
    game = legalMoves(before)
      .map((direction) => move(before, direction))
      .reduce((best, next) => (next.tiles.length < best.tiles.length ? next : best))
  }
  return game
}
