import {
  createGame,
  legalMoves,
  type Direction,
  type Game,
  type GameOptions,
  type Grid,
} from '@2048/core'
import { analyze } from '@2048/core/solver'
import { playWithSlips } from './slips'

type Rules = Pick<GameOptions, 'size' | 'merge' | 'walls'>

const CORNER_ORDER: readonly Direction[] = ['down', 'left', 'right', 'up']

/** The rule that beginners are taught: keep to the bottom left corner. */
function beginner(rules: Rules, seed: string): Game {
  return playWithSlips({ ...rules, seed }, 0.02, (startGrid: Grid) => {
    const legal = legalMoves(createGame({ ...rules, startGrid }))
    return CORNER_ORDER.find((direction) => legal.includes(direction))!
  })
}

function slipping(slip: number): typeof beginner {
  return (rules, seed) =>
    playWithSlips(
      { ...rules, seed },
      slip,
      (grid) => analyze(grid, { ...rules, effort: 'fast' }).best!,
    )
}

/** Players who make mistakes of different kinds, on the classic board and on others. */
export const PLAYERS: readonly { name: string; rules: Rules; play: typeof beginner }[] = [
  { name: '4x4, keeps to a corner', rules: {}, play: beginner },
  { name: '4x4, one move in 3 random', rules: {}, play: slipping(1 / 3) },
  { name: '4x4, one move in 10 random', rules: {}, play: slipping(1 / 10) },
  { name: '3x3, one move in 10 random', rules: { size: 3 }, play: slipping(1 / 10) },
  { name: 'Fibonacci, one in 10 random', rules: { merge: 'fibonacci' }, play: slipping(1 / 10) },
  {
    name: 'a wall, one in 10 random',
    rules: { walls: [{ row: 1, column: 1 }] },
    play: slipping(1 / 10),
  },
]
