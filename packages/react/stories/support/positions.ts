import { createGame, legalMoves, move, type Game, type GameOptions } from '@2048/react/core'

/** A game played by the beginner's rule: keep the tiles in the bottom left corner. */
export function played(options: GameOptions, moves: number): Game {
  let game = createGame(options)
  while (game.moveCount < moves && !game.over) {
    const legal = legalMoves(game)
    const preferred = (['down', 'left', 'right', 'up'] as const).find((way) => legal.includes(way))
    game = move(game, preferred!)
  }
  return game
}

export const MID_GAME = played({ seed: 'storybook' }, 120)

export const FINISHED = played(MID_GAME.options, Infinity)

/** Left merges both pairs, for 12 points. */
export const OPENING = {
  seed: 1,
  startGrid: [
    [0, 0, 0, 0],
    [0, 2, 0, 2],
    [0, 0, 4, 4],
    [16, 8, 0, 0],
  ],
} satisfies GameOptions

/** Left makes 2048. */
export const NEARLY_WON = {
  seed: 1,
  startScore: 18_140,
  startGrid: [
    [0, 0, 0, 2],
    [4, 0, 0, 0],
    [16, 8, 4, 0],
    [1024, 1024, 32, 8],
  ],
} satisfies GameOptions

/** Left ends the game, whichever tile it spawns. */
export const NEARLY_LOST = {
  seed: 1,
  startScore: 6_820,
  startGrid: [
    [2, 4, 2, 4],
    [8, 32, 16, 8],
    [256, 128, 64, 32],
    [512, 8, 8, 128],
  ],
} satisfies GameOptions

/** Left makes 2048 and ends the game. */
export const NEARLY_WON_AND_LOST = {
  seed: 1,
  startScore: 21_300,
  startGrid: [
    [2, 4, 2, 4],
    [8, 32, 16, 8],
    [256, 128, 64, 32],
    [1024, 1024, 8, 16],
  ],
} satisfies GameOptions
