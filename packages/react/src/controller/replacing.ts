import type { Game } from '@2048/core'
import { belongs, couldDeal, redeal } from './dealing'
import { sameGame } from './compare'
import { begin, keep, KEEP_TURNS, ownOf, rested, type Session } from './session'
import type { State } from './state'

/** A game that does not belong in the slot is played beside the slot's own, which stays saved. */
function arrive(state: State, before: Session, session: Session): Session {
  if (belongs(state.settings, session.game)) return session
  return { ...session, home: session.home ?? rested(ownOf(before), state) }
}

export function restart(state: State, before: Session, seed: string): Session {
  const old = rested(before, state)
  const fresh = {
    ...begin(redeal(state.settings, seed)),
    untouched: before.untouched && !before.game.moveCount,
    // A double click on New game must not push out the game that the first click replaced.
    replaced: before.replaced ?? old,
  }
  // The fresh deal takes the slot, so a visiting game must not also take the place of the slot's own.
  const displaces = !!before.home && before.home.game.moveCount >= KEEP_TURNS
  return keep(fresh, displaces ? undefined : old, before.home, before.kept)
}

export function undoRestart(state: State, before: Session): Session {
  const { kept, untouched } = before
  const earlier = { ...before.replaced!, untouched }
  // A game from another tab may have been put aside since the restart.
  const known = [earlier, earlier.kept, earlier.home]
  const isNew = kept && !known.some((save) => save && sameGame(save.game, kept.game))
  return arrive(state, before, isNew ? keep(earlier, kept, earlier.kept) : earlier)
}

export function restore(state: State, before: Session): Session {
  const { game, paused, ranked, clock, record, cheered } = before.kept!
  const restored = arrive(state, before, { game, paused, ranked, clock, record, cheered })
  // After a slip the new game is a few moves long. One that grew while a save was out of reach stays.
  return before.game.moveCount < KEEP_TURNS ? restored : keep(restored, rested(before, state))
}

export function load(
  state: State,
  before: Session,
  game: Game,
  mayRank: boolean,
  elapsed?: number,
): Session {
  const { settings } = state
  // No game proves its time, so a timed one is ranked on the host's word alone.
  const isInTime = (elapsed ?? Infinity) <= (settings.timeLimit ?? Infinity)
  const ranked = mayRank && isInTime && couldDeal(settings, game)
  const clock = elapsed === undefined || !game.moveCount ? undefined : { elapsed: elapsed * 1000 }
  return arrive(
    state,
    before,
    keep({ game, paused: false, ranked, clock }, before.kept, before.home?.kept),
  )
}
