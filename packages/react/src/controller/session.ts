import { endReason, undo, type Game } from '@2048/core'
import { isTimeUp, setRunning, type Clock, type Moment } from './clock'

/** A game, with what the player's side knows about it and the engine does not. */
export interface Progress {
  readonly game: Game
  /** From a winning move until the player goes on. */
  readonly paused: boolean
  /** `false` for a game that was loaded, or helped by autoplay. Ask `canSetBest`. */
  readonly ranked: boolean
  /** Absent until the first turn. */
  readonly clock?: Clock
  /** The best score that this game itself has set; 0 for none. */
  readonly record?: number
  /** Whether it has had its `best` event. */
  readonly passedBest?: boolean
}

/** A game in play, with the ways back from it. */
export interface Session extends Progress {
  /** What redo returns to. */
  readonly undone?: Pick<Session, 'game' | 'paused' | 'undone'>
  /** What undo returns to after a restart, until the new game's first turn. */
  readonly replaced?: Session
  /** What `restore` brings back. */
  readonly kept?: Progress
  /** The move count at which `kept` is let go. */
  readonly keptUntil?: number
  /** Set until somebody plays or loads. */
  readonly untouched?: boolean
}

/** A game of fewer turns may be a slip, so the game that it replaced is kept that long. */
export const KEEP_TURNS = 20

export function begin(game: Game): Session {
  return { game, paused: false, ranked: true, untouched: true }
}

export function canSetBest({ game, ranked }: Session): boolean {
  return ranked && !game.options.startScore
}

/** With its clock stopped, to be put away or written. */
export function atRest(session: Session, moment: Moment): Session {
  return { ...session, clock: setRunning(session.clock, false, moment) }
}

/** Whether the game's time has run out or it was ended, either of which is final. */
export function isFinal({ game, clock }: Session, moment: Moment): boolean {
  return endReason(game) === 'ended' || isTimeUp(clock, moment)
}

/** Goes on to a later position of the same game. */
export function advance(session: Session, game: Game): Session {
  const keeps = game.moveCount < (session.keptUntil ?? KEEP_TURNS)
  const isTurn = game.moveCount > session.game.moveCount
  return {
    ...session,
    game,
    paused: false,
    clock: session.clock ?? (isTurn ? { elapsed: 0 } : undefined),
    kept: keeps ? session.kept : undefined,
    replaced: undefined,
    undone: undefined,
    untouched: false,
  }
}

export function stepBack(session: Session): Session {
  const { game, paused, undone } = session
  return {
    ...session,
    game: undo(game),
    paused: false,
    undone: { game, paused, undone },
    untouched: false,
  }
}

/**
 * Gives `session` its game to restore: the last of the `replaced` games, which come oldest first with
 * their clocks at rest. A game that may be a slip does not push out a longer one.
 */
export function keep(session: Session, ...replaced: (Progress | undefined)[]): Session {
  const length = (one: Progress | undefined): number => one?.game.moveCount ?? 0
  const last = replaced.reduce((earlier, later) => {
    return length(later) >= Math.min(length(earlier), KEEP_TURNS) ? later : earlier
  }, undefined)
  if (!last || !length(last)) return session
  const { game, paused, ranked, clock, record, passedBest } = last
  const kept = { game, paused, ranked, clock, record, passedBest }
  return { ...session, kept, keptUntil: length(session) + KEEP_TURNS }
}
