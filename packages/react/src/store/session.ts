import { move, serialize, undo, type Direction, type Game } from '@2048/core'
import type { ChangeType } from '../types'

/** A game, with what the player's side knows about it and the engine does not. */
export interface Session {
  readonly game: Game
  readonly paused: boolean
  /** Whether its score may become the best score. */
  readonly ranked: boolean
  /** What led here. Absent when nothing that the player did. */
  readonly cause?: ChangeType | 'autoplay'
  /** What redo returns to. */
  readonly undone?: Session
  /** What a restart replaced, until the new game's first move. */
  readonly replaced?: Session
}

export function begin(game: Game, ranked: boolean = true): Session {
  return { game, paused: false, ranked }
}

/** The same session when nothing moves. */
export function play(session: Session, direction: Direction, cause: 'move' | 'autoplay'): Session {
  const game = move(session.game, direction)
  const byPlayer = cause === 'move'
  if (game === session.game || (session.paused && byPlayer)) return session
  const paused = byPlayer && game.won && !session.game.won && !game.over
  return { game, paused, ranked: session.ranked && byPlayer, cause }
}

export function takeBack(session: Session): Session {
  const earlier = session.replaced ?? {
    ...begin(undo(session.game), session.ranked),
    undone: session,
  }
  return { ...earlier, cause: 'undo' }
}

export function replace(session: Session, game: Game): Session {
  // A double click on New game must not push out the game that the first click replaced.
  return { ...begin(game), cause: 'restart', replaced: session.replaced ?? session }
}

/** The session for a game that the host set by itself. */
export function adopt({ game: before }: Session, game: Game, ranked: boolean): Session {
  const isNextMove =
    game.options.seed === before.options.seed && game.moveCount === before.moveCount + 1
  return { ...begin(game, ranked), cause: isNextMove ? 'move' : undefined }
}

/** Compares by value, since a host's store may copy games. One game has one code. */
export function sameGame(a: Game, b: Game): boolean {
  return (
    a === b || (a.moveCount === b.moveCount && a.score === b.score && serialize(a) === serialize(b))
  )
}
