import { endReason, undo, type Game } from '@2048/core'
import type { Save } from '../storage/envelope'
import { isTimeUp, setRunning, type Clock, type Moment } from './clock'

/** A save, with what lasts only while the page does. */
export interface Session extends Save {
  readonly clock?: Clock
  readonly replaced?: Session
  /** What redo returns to. */
  readonly undone?: Pick<Session, 'game' | 'paused' | 'undone'>
  /** Set until somebody plays or loads. */
  readonly untouched?: boolean
  /** The slot's own game, while one that does not belong there is on show. */
  readonly home?: Session
}

/** A replaced game is kept until the new one has had this many turns. */
export const KEEP_TURNS = 20

export function begin(game: Game): Session {
  return { game, paused: false, ranked: true, untouched: true }
}

export function canSetBest({ game, ranked }: Session): boolean {
  return ranked && !game.options.startScore
}

/** The session that the slot is to hold. */
export function ownOf(session: Session): Session {
  return session.home ?? session
}

/** With its clock at rest, to be put away or written. */
export function rested(session: Session, moment: Moment): Session {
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

/** Makes the longest of `candidates` the game to restore. Their clocks must be at rest. */
export function keep(session: Session, ...candidates: (Save | undefined)[]): Session {
  let longest: Save | undefined
  for (const candidate of candidates) {
    if (candidate && candidate.game.moveCount > (longest?.game.moveCount ?? 0)) longest = candidate
  }
  if (!longest) return session
  const { game, paused, ranked, clock, record, cheered } = longest
  const kept = { game, paused, ranked, clock, record, cheered }
  return { ...session, kept, keptUntil: session.game.moveCount + KEEP_TURNS }
}
