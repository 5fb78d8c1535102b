import { hasAllTurns, type Game } from '@2048/core'

/** Compares by value, since a host's store may copy games. */
export function sameGame(a: Game, b: Game): boolean {
  return a === b || (hasAllTurns(a, b) && hasAllTurns(b, a))
}

export function sameItems<T>(a: readonly T[], b: readonly T[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index])
}
