import { createGame, move, type Direction, type GameOptions } from '@2048/react/core'

/** The game that `UnderWay` opens on. */
export const MID_GAME = Array<Direction[]>(30)
  .fill(['down', 'left', 'down', 'right'])
  .flat()
  .reduce((game, way) => move(game, way), createGame({ seed: 'storybook' }))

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
