import { powerUpsLeft, type Game } from '@2048/react/core'
import { topTileOf } from '../games/entry'
import { counted } from '../site/format'

/** As in "20,312 points in 1,182 moves, top tile 2048". */
export function resultOf(game: Game): string {
  const score = `${counted(game.score, 'point')} in ${counted(game.moveCount, 'move')}`
  return `${score}, top tile ${topTileOf(game)}`
}

/** As in "Still to use: 1 swap, 2 removals". Nothing for a game without power-ups. */
export function allowanceOf(shown: Game): string | undefined {
  const { powerUps } = shown.options
  const { swap, remove } = powerUpsLeft(shown)
  const left = [
    powerUps?.swap && counted(swap, 'swap'),
    powerUps?.remove && counted(remove, 'removal'),
  ].filter(Boolean)
  return left.length ? `Still to use: ${left.join(', ')}` : undefined
}
