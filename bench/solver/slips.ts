import {
  createGame,
  legalMoves,
  move,
  toGrid,
  type Direction,
  type Game,
  type GameOptions,
  type Grid,
} from '@2048/core'
import { draw, seedRandom } from '../../packages/core/src/game/random'

/** Plays to the win or the end by `choose`, but each move is a random legal one with a chance of `slip`. */
export function playWithSlips(
  options: GameOptions & { seed: string },
  slip: number,
  choose: (grid: Grid) => Direction,
): Game {
  const random = seedRandom(`slips-${options.seed}`)
  let game = createGame(options)
  while (!game.over && !game.won) {
    const legal = legalMoves(game)
    const slips = draw(random) < slip
    game = move(
      game,
      slips ? legal[Math.floor(draw(random) * legal.length)]! : choose(toGrid(game)),
    )
  }
  return game
}
