import type { Direction } from '@2048/core'
import { InputError } from './input-error'

const DIRECTIONS: Direction[] = ['up', 'down', 'left', 'right']

export function findDirection(text: string): Direction | undefined {
  const word = text.toLowerCase()
  return DIRECTIONS.find((direction) => direction === word || direction[0] === word)
}

/** A direction's name or its first letter. */
export function readDirection(text: string): Direction {
  const direction = findDirection(text)
  if (direction) return direction
  throw new InputError(`"${text}" is not a direction. Use up, down, left or right.`)
}
