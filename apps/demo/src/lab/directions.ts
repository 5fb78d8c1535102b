import type { Direction } from '@2048/core/grid'

export const DIRECTION_NAMES: Record<Direction, string> = {
  left: 'Left',
  up: 'Up',
  down: 'Down',
  right: 'Right',
}

export const DIRECTIONS = Object.keys(DIRECTION_NAMES) as Direction[]
