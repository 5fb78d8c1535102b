import { toGrid, type Game } from '@2048/react/core'
import { dayName } from '../games/days'
import { topTileOf } from '../games/entry'
import { counted } from '../site/format'

/** The lowest tile of each colour, from the top down. */
const SQUARES: [from: number, square: string][] = [
  [2048, '🟨'],
  [1024, '🟥'],
  [256, '🟧'],
  [64, '🟪'],
  [16, '🟦'],
  [2, '⬜'],
  [0, '⬛'],
]

const squareOf = (value: number): string => SQUARES.find(([from]) => value >= from)![1]

interface DailyResult {
  day: string
  game: Game
  /** The streak that this game ends, or 0. */
  streak: number
  link: string
}

/** A finished daily in a few lines, which give none of its moves away. */
export function resultText({ day, game, streak, link }: DailyResult): string {
  const facts = [counted(game.score, 'point'), `top tile ${topTileOf(game)}`]
  if (streak > 1) facts.push(`${streak} days in a row`)
  const picture = toGrid(game).map((row) => row.map(squareOf).join(''))
  return [`2048 daily, ${dayName(day)}`, facts.join(', '), ...picture, link].join('\n')
}
