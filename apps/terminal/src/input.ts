import { Game2048Error, type Direction } from '@2048/core'

/** A mistake in what the user gave, as opposed to a fault of the program. */
export class InputError extends Error {}

/** A message as one line for standard error. */
export function toNotice(message: string): string {
  // Messages quote file names and contents, which must not steer the terminal or break the line.
  const escape = (character: string): string => `\\u{${character.codePointAt(0)!.toString(16)}}`
  return `2048: ${message.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, escape)}\n`
}

/** The line to print for a user's mistake. Any other error is thrown on. */
export function describeMistake(error: unknown): string {
  if (!(error instanceof InputError || error instanceof Game2048Error)) throw error
  return toNotice(error.message)
}

/** `name` is the flag or argument that the text was given for. */
export function readWholeNumber(name: string, text: string): number {
  if (/^\d+$/.test(text)) return Number(text)
  throw new InputError(`${name} must be a whole number from 0, but is "${text}".`)
}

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
