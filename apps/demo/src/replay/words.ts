import {
  endReason,
  powerUpsLeft,
  toGrid,
  type Cell,
  type Game,
  type GameAction,
} from '@2048/react/core'
import { topTileOf } from '../games/entry'
import { count, counted } from '../site/format'

const ENDINGS = { stuck: 'no move left', 'move-limit': 'out of moves', ended: 'round ended' }

/** As in "20,312 points in 1,182 moves, top tile 2048". */
export function resultOf(game: Game): string {
  const score = `${counted(game.score, 'point')} in ${counted(game.moveCount, 'move')}`
  return `${score}, top tile ${topTileOf(game)}`
}

/** A board has the number of the move that is played on it, as in a review. */
export function placeOf(shown: Game, moveCount: number, next?: GameAction): string {
  const reason = endReason(shown)
  if (!next) return reason ? `Result: ${ENDINGS[reason]}` : 'Latest position'
  const tile = ({ row, column }: Cell): number => toGrid(shown)[row]![column]!
  const action =
    next.type === 'move'
      ? next.direction
      : next.type === 'swap'
        ? `swap ${tile(next.from)} and ${tile(next.to)}`
        : `remove ${tile(next.cell)}`
  return `Move ${count(shown.moveCount + 1)} of ${count(moveCount)}: ${action}`
}

/** As in "Still to use: 80 moves, 1 swap, 2 removals". Nothing for a game that rations none of them. */
export function allowanceOf(shown: Game): string | undefined {
  const { moveLimit, powerUps } = shown.options
  const { swap, remove } = powerUpsLeft(shown)
  const left = [
    moveLimit && counted(moveLimit - shown.moveCount, 'move'),
    powerUps?.swap && counted(swap, 'swap'),
    powerUps?.remove && counted(remove, 'removal'),
  ].filter(Boolean)
  return left.length ? `Still to use: ${left.join(', ')}` : undefined
}
