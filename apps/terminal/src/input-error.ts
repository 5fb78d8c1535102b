import { Game2048Error } from '@2048/core'

/** A mistake in what the user gave, as opposed to a fault of the program. */
export class InputError extends Error {}

/** The line to print for a user's mistake. Any other error is thrown on. */
export function describeMistake(error: unknown): string {
  if (!(error instanceof InputError || error instanceof Game2048Error)) throw error
  // Messages quote file names and contents, which must not steer the terminal or break the line.
  const escape = (character: string): string => `\\u{${character.codePointAt(0)!.toString(16)}}`
  return `2048: ${error.message.replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, escape)}\n`
}
