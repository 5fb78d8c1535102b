import { badValue } from '../errors'
import type { Direction } from './types'

/** A direction's index here is its number in histories and game codes, so the order is fixed. */
export const DIRECTIONS: readonly Direction[] = ['up', 'right', 'down', 'left']

export function directionIndex(direction: Direction): number {
  // Every move comes through here, and `indexOf` is measurably slower.
  if (direction === 'up') return 0
  if (direction === 'right') return 1
  if (direction === 'down') return 2
  if (direction === 'left') return 3
  throw badValue('invalid-direction', 'direction', '"up", "down", "left" or "right"', direction)
}
