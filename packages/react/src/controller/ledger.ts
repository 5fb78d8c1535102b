import { endGame } from '@2048/core'
import type { BestEntry, Save } from '../storage/envelope'
import type { News } from '../storage/slot'
import { beganAsAsked } from './dealing'
import { sameGame } from './compare'
import { ownOf, type Session } from './session'
import type { Found, State } from './state'

/** What a slot is known to hold. */
export interface Ledger {
  /** The session that was last read or written. */
  readonly save?: Session
  readonly best?: Pick<BestEntry, 'best' | 'unranked'>
  /** Whether the save has been deleted since. Only a further change writes it again. */
  readonly wiped?: boolean
}

const SAVED: (keyof Save)[] = ['game', 'paused', 'ranked', 'replaced', 'kept']

/** A deal that nobody moved is never written: it could push out a game that somebody played. */
export function lacksGame({ save }: Ledger, { session, settings }: State): boolean {
  const own = ownOf(session)
  const isPlayed = !own.untouched || (!settings.game && own.game.moveCount > 0)
  return isPlayed && SAVED.some((field) => own[field] !== save?.[field])
}

/** Tabs that write at once can each miss the other's best, so the one that knows better mends it. */
export function lacksBest({ best }: Ledger, state: State): boolean {
  return !!best && best.best < state.best
}

export function lacksClock({ save }: Ledger, { session, settings }: State): boolean {
  return !settings.game && !!save && ownOf(session).clock !== save.clock
}

/** Whether all that has happened to the saved game is that its time ran out. */
export function hasOnlyTimedOut({ save }: Ledger, { session }: State): boolean {
  const { game, clock } = ownOf(session)
  return !!save && !!clock?.rung && sameGame(endGame(save.game), game)
}

/** Enters what others have stored, and says what of it the game must hear. */
export function enter(ledger: Ledger, news: News, state: State): [Ledger, Found] {
  const best = news.best ?? undefined
  const noted = { ...ledger, best: best ?? ledger.best, wiped: ledger.wiped || news.save === null }
  const found: Found = { type: 'found', best }
  if (!news.save || !beganAsAsked(state.settings, news.save.game)) return [noted, found]

  const isAhead = lacksGame(ledger, state)
  // Only the other tab's clock has moved, or the like. Our turns were not made on a stale board.
  if (isAhead && ledger.save && sameGame(ledger.save.game, news.save.game)) {
    const { kept } = news.save
    const isKnown = kept && ledger.save.kept && sameGame(kept.game, ledger.save.kept.game)
    return [noted, { ...found, kept: isKnown ? undefined : kept }]
  }
  const { game } = state.session
  const save = sameGame(game, news.save.game) ? { ...news.save, game } : news.save
  return [
    { best: noted.best, save },
    { ...found, save, unsaved: isAhead || ledger.wiped },
  ]
}
