import { rewind, serialize, type Game } from '@2048/core'
import { samePosition } from '@2048/core/internal'
import type { Session } from './session'

/** Compares by value, since a host's store may copy games. One game has one code. */
export function sameGame(a: Game, b: Game): boolean {
  return (
    a === b || (a.moveCount === b.moveCount && a.score === b.score && serialize(a) === serialize(b))
  )
}

/** Whether `game` stands, or once stood, where `earlier` does. */
export function continues(game: Game, earlier: Game): boolean {
  return (
    game.options.seed === earlier.options.seed &&
    game.moveCount >= earlier.moveCount &&
    samePosition(rewind(game, earlier.moveCount), earlier)
  )
}

/** Whether `holder` has all the turns of a game: on its board, or in one that it can bring back. */
export function holds(holder: Session, { game }: Session): boolean {
  const { replaced, kept, own } = holder
  return [holder, replaced, kept, own].some((one) => one && continues(one.game, game))
}
