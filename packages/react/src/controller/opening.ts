import type { Save } from '../storage/envelope'
import { elapsedOn } from './clock'
import { continues } from './compare'
import { keep, KEEP_TURNS, ownOf, rested, type Session } from './session'
import { andThen, quietly, report, show, type Found, type Outcome, type State } from './state'

/** Whether `game` is `holder`'s own, an earlier position of it, or one that it can bring back. */
function holds(holder: Save, { game }: Save): boolean {
  return [holder, holder.replaced, holder.kept].some((save) => save && continues(save.game, game))
}

/** The save takes over. A game that it would wipe out becomes the one to restore. */
function giveWay(state: State, ours: Session, save: Save, unsaved: boolean): Session {
  if (save.game === ours.game) {
    const later = elapsedOn(save.clock, state) > elapsedOn(ours.clock, state)
    return { ...save, undone: ours.undone, clock: later ? save.clock : (ours.clock ?? save.clock) }
  }
  // A tab that begins another game without a restart has not seen ours.
  const isStranger =
    save.game.options.seed !== ours.game.options.seed && save.game.moveCount < KEEP_TURNS
  const atRisk = !ours.untouched && (unsaved || isStranger || !!ours.home)
  if (!atRisk) return save
  const lost = [rested(ours, state), ours.home, ours.kept].filter((one) => one && !holds(save, one))
  const longer = lost.some((one) => one!.game.moveCount > (save.kept?.game.moveCount ?? 0))
  return longer ? keep(save, ...lost) : save
}

/** The player has played while the save was out of reach, so it waits to be restored. */
function standBy(ours: Session, save: Save): Session {
  const waiting = [save, save.kept].filter((one) => one && !holds(ours, one))
  return keep(ours, ...waiting, ours.kept)
}

/** Ends the opening phase, with the slot's save if it has one. */
export function open(state: State, save?: Save): Outcome {
  const { dealt = state.session, before } = state.opening ?? {}
  const session = save ? giveWay(state, dealt, save, true) : dealt
  const shown = show({ ...state, phase: 'playing', opening: undefined }, session)
  if (!before || session.game === before) return shown
  return { ...shown, events: [...shown.events, report(session.game, save ? 'load' : 'restart')] }
}

function takeSave(state: State, { save, kept, first, unsaved = false }: Found): Outcome {
  if (state.phase === 'opening') return open(state, save)
  const { session } = state
  if (kept) return show(state, standBy(session, kept))
  if (!save) return quietly(state)
  if (first && !session.untouched) {
    const own = ownOf(session)
    const merged = own.untouched ? save : standBy(own, save)
    return show(state, session.home ? { ...session, home: merged } : merged)
  }
  return andThen(show(state, giveWay(state, session, save, unsaved)), (next) => ({
    state: next,
    events: save.game === session.game ? [] : [report(save.game, 'load')],
  }))
}

/** Takes in what a read of the slot brought. */
export function receive(state: State, found: Found): Outcome {
  const { session, settings } = state
  const isUnranked = settings.game && found.best?.unranked === session.game.options.seed
  const informed = {
    ...state,
    best: Math.max(state.best, found.best?.best ?? 0),
    session: isUnranked && session.ranked ? { ...session, ranked: false } : session,
  }
  return takeSave(informed, found)
}
