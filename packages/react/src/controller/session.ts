import { endReason, undo, type Game } from '@2048/core'
import { isTimeUp, setRunning, type Clock, type Moment } from './clock'

/** A game, with what the player's side knows about it and the engine does not. */
export interface Session {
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
  /** What redo returns to. */
  readonly undone?: Pick<Session, 'game' | 'paused' | 'undone'>
  /** What undo brings back after a restart, until the new game's first turn. */
  readonly replaced?: Session
  /** What `restore` brings back. */
  readonly kept?: Session
  /** The move count at which `kept` is let go. */
  readonly keptUntil?: number
  /** On a `kept` game that another copy took the place of, without the player's asking. */
  readonly displaced?: boolean
  /** Set until somebody plays or loads. */
  readonly untouched?: boolean
  /** The game of the host's seed or start grid, while a visitor that they do not deal is on show. */
  readonly own?: Session
}

/** A replaced game is kept until the new one has had this many turns. */
export const KEEP_TURNS = 20

export function begin(game: Game): Session {
  return { game, paused: false, ranked: true, untouched: true }
}

export function canSetBest({ game, ranked }: Session): boolean {
  return ranked && !game.options.startScore
}

export function ownOf(session: Session): Session {
  return session.own ?? session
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
 * Makes the longest of `candidates` the game to restore, unless the session has one as long. Their
 * clocks must be at rest.
 */
export function keep(session: Session, ...candidates: (Session | undefined)[]): Session {
  const length = (one: Session | undefined): number => one?.game.moveCount ?? 0
  const longest = candidates.reduce((a, b) => (length(b) > length(a) ? b : a), session.kept)
  if (!longest || longest === session.kept) return session
  const { game, paused, ranked, clock, record, passedBest, displaced } = longest
  const kept = { game, paused, ranked, clock, record, passedBest, displaced }
  return { ...session, kept, keptUntil: length(session) + KEEP_TURNS }
}
