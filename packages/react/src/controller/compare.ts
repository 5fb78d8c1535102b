import { hasAllTurns, rewind, type Game } from '@2048/core'
import { samePosition } from '@2048/core/internal'

/** Compares by value, since a host's store may copy games. */
export function sameGame(a: Game, b: Game): boolean {
  return a === b || (hasAllTurns(a, b) && hasAllTurns(b, a))
}

/** Whether `game` stands, or once stood, where `earlier` does. */
export function continues(game: Game, earlier: Game): boolean {
  return (
    game.options.seed === earlier.options.seed &&
    game.moveCount >= earlier.moveCount &&
    samePosition(rewind(game, earlier.moveCount), earlier)
  )
}

export function sameItems<T>(a: readonly T[], b: readonly T[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index])
}
