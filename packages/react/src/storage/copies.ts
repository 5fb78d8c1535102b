// Which of two copies of a game wins. A copy goes only if the kept one has all of its turns, or the
// player has just undone them. Copies that went different ways are both kept: one on the board, and
// the other to restore.
import { continues, holds, sameGame } from '../controller/compare'
import { keep, KEEP_TURNS, type Session } from '../controller/session'
import type { Save } from './envelope'

const SAVED = ['game', 'paused', 'ranked', 'replaced', 'kept'] as const

/** Whether more than the clock has changed. */
export function differs(session: Session, saved: Session | undefined): boolean {
  return SAVED.some((field) => session[field] !== saved?.[field])
}

export const elapsedOf = (session: Session | undefined): number => session?.clock?.elapsed ?? 0

/** Along one line of play the clock never goes back. */
function withLaterClock(winner: Session, loser: Session): Session {
  const isLater = winner.clock && elapsedOf(loser) > elapsedOf(winner)
  return isLater && continues(winner.game, loser.game) ? { ...winner, clock: loser.clock } : winner
}

/** Puts `winner` on the board, and lets the player restore what it lacks of the others. */
function displace(winner: Session, ...others: (Session | undefined)[]): Session {
  const lost = others.filter((other) => other && !holds(winner, other))
  return keep(winner, ...lost.map((other) => ({ ...other!, displaced: true })))
}

/** For copies of which neither knew the other. `preferred` wins unless `other` is further along it. */
export function chooseCopy(preferred: Session, other: Session): Session {
  if (other.untouched) return preferred
  const isFurther =
    other.game.moveCount > preferred.game.moveCount && continues(other.game, preferred.game)
  // A clock that ran out by itself never ends a game that somebody else is playing.
  const wins = preferred.untouched || (isFurther && !other.clock?.expired)
  const [winner, loser] = wins ? [other, preferred] : [preferred, other]
  return displace(withLaterClock(winner, loser), loser, loser.kept)
}

/** For a save that somebody else has written. `base` is what the slot held when we last knew. */
export function reconcile(ours: Session, theirs: Save, base: Save | undefined): Session {
  const { session, revision = Infinity } = theirs
  if (!base) return chooseCopy(session, ours)
  const isChanged = differs(ours, base.session)
  // Only their clock has moved, or the like, so our turns were not made on a stale board.
  if (isChanged && sameGame(session.game, base.session.game)) {
    const isKnown = session.kept && holds(base.session, session.kept)
    return displace(withLaterClock(ours, session), isKnown ? undefined : session.kept)
  }

  // They may have undone our turns, or let our game go, if they had it: they wrote after us, and
  // have not only just begun another.
  const isRelated =
    session.game.options.seed === ours.game.options.seed || session.game.moveCount >= KEEP_TURNS
  const hadOurs = !isChanged && revision > (base.revision ?? 0) && isRelated
  return hadOurs ? withLaterClock(session, ours) : chooseCopy(session, ours)
}

/** A save that was read, with our own objects for what is equal, so that it is seen as no change. */
export function reusing(ours: Session, read: Session): Session {
  const reuse = (field: 'replaced' | 'kept'): Session | undefined => {
    const [mine, other] = [ours[field], read[field]]
    return mine && other && sameGame(mine.game, other.game) ? mine : other
  }
  if (!sameGame(ours.game, read.game)) return read
  const { game, undone } = ours
  return { ...read, game, undone, replaced: reuse('replaced'), kept: reuse('kept') }
}
