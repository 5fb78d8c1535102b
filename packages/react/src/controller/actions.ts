import { applyAction, endGame, endReason, powerUpsLeft, type GameAction } from '@2048/core'
import { checkGame } from '@2048/core/internal'
import type { GameEvent, PowerUpKind } from '../types'
import { isTimeUp } from './clock'
import { continues, holds } from './compare'
import { belongs, couldDeal, redeal } from './dealing'
import {
  advance,
  atRest,
  begin,
  canSetBest,
  isFinal,
  keep,
  KEEP_TURNS,
  ownOf,
  stepBack,
  type Session,
} from './session'
import { checkNumber } from './settings'
import { quietly, report, show, withEvent } from './state'
import type { Action, Cause, Outcome, State } from './state'
import { overEvent, turnEvents } from './turn-events'

export function canUndo(state: State): boolean {
  const { session, settings } = state
  if (session.replaced) return true
  return settings.allowUndo && session.game.moveCount > 0 && !isFinal(session, state)
}

export function canRedo(state: State): boolean {
  return state.settings.allowUndo && !!state.session.undone && !isFinal(state.session, state)
}

export function canKeepPlaying({ session, settings }: State): boolean {
  return session.paused && settings.allowKeepPlaying
}

/** Whether the player could pick tiles for this power-up and have it work. */
export function canPick(state: State, kind: PowerUpKind): boolean {
  const { phase, settings, session } = state
  const { game, paused } = session
  if (phase !== 'playing' || settings.readOnly || paused || !powerUpsLeft(game)[kind]) return false
  if (isFinal(session, state) || endReason(game) === 'move-limit') return false
  const { tiles } = game
  return kind === 'remove' ? tiles.length > 1 : tiles.some(({ value }) => value !== tiles[0]!.value)
}

/** Notes a new best score, and whether it is the first time that this game passed another's. */
function withRecord(state: State, after: Session): Session {
  const best = Math.max(state.best, state.settings.best ?? 0)
  // Of a game from elsewhere, only the score can tell whether the best is its own.
  const record = after.record ?? (state.session.game.score >= best ? best : 0)
  if (!canSetBest(after) || after.game.score <= best) return { ...after, record }
  return { ...after, record: after.game.score, passedBest: after.passedBest || best > record }
}

function showTurn(state: State, session: Session, cause: Cause, events: GameEvent[]): Outcome {
  const { game } = session
  return withEvent(show(state, session, cause), { type: 'report', game, change: 'move', events })
}

/** Autoplay goes on through a win that is not final, and ends the game's ranking. */
function playTurn(state: State, action: GameAction, cause: 'turn' | 'autoplay'): Outcome {
  const before = state.session
  const byPlayer = cause === 'turn'
  const game = applyAction(before.game, action)
  const isHeld = before.paused && (byPlayer || !state.settings.allowKeepPlaying)
  const isDropped = isHeld || isTimeUp(before.clock, state)
  if (isDropped || game === before.game) {
    if (action.type !== 'move') return quietly(state)
    const { direction } = action
    const refused = withEvent(quietly(state), { type: 'refused', direction })
    if (isDropped || game.over) return refused
    const events: GameEvent[] = [{ type: 'blocked', game, direction }]
    return withEvent(refused, { type: 'report', game, events })
  }

  const session = withRecord(state, {
    ...advance(before, game),
    paused: byPlayer && game.won && !before.game.won && !game.over,
    ranked: before.ranked && byPlayer,
  })
  const events = turnEvents(before.game, action, game, !!session.passedBest && !before.passedBest)
  if (!byPlayer) for (const event of events) event.autoplay = true
  return showTurn(state, session, cause, events)
}

function restart(state: State, seed: string): Session {
  const { untouched, game, replaced, own, kept } = state.session
  const old = atRest(state.session, state)
  const fresh = {
    ...begin(redeal(state.settings, seed)),
    untouched: untouched && !game.moveCount,
    // A double click on New game must not push out the game that the first click replaced.
    replaced: replaced ?? old,
  }
  // The fresh deal takes the own game's place, so a visitor must not push that one out as well.
  const isVisitorDropped = !!own && own.game.moveCount >= KEEP_TURNS
  return keep(fresh, isVisitorDropped ? undefined : old, own, kept)
}

/** A game that the host's seed or start grid does not deal is a visitor, beside their own. */
function arrive(state: State, session: Session): Session {
  if (belongs(state.settings, session.game)) return session
  return { ...session, own: session.own ?? atRest(ownOf(state.session), state) }
}

function undoRestart(state: State): Session {
  const { replaced, kept, untouched } = state.session
  const earlier = { ...replaced!, untouched }
  // A game from another tab may have been put aside since the restart.
  return arrive(state, !kept || holds(earlier, kept) ? earlier : keep(earlier, kept))
}

function restore(state: State): Session {
  const { displaced, ...kept } = state.session.kept!
  const restored = arrive(state, kept)
  // After a slip on restart the new game is a few moves long, and goes. Any other changes places.
  const isSlip = !displaced && state.session.game.moveCount < KEEP_TURNS
  return isSlip ? restored : keep(restored, atRest(state.session, state))
}

function load(state: State, action: Extract<Action, { type: 'load' | 'resume' }>): Session {
  const { settings, session } = state
  const { type, elapsed } = action
  const game = checkGame(`${type}()`, action.game, 'history')
  checkNumber('elapsed', elapsed, 'a number of seconds from 0 up', elapsed! >= 0)
  const resumes = type === 'resume'
  // No game proves its time, so a timed one is ranked on the host's word alone.
  const isInTime = (elapsed ?? Infinity) <= (settings.timeLimit ?? Infinity)
  const ranked = resumes && isInTime && couldDeal(settings, game)
  const clock = elapsed === undefined || !game.moveCount ? undefined : { elapsed: elapsed * 1000 }
  const others = [resumes ? atRest(session, state) : undefined, session.kept, session.own?.kept]
  const restorable = others.filter((other) => other && !continues(game, other.game))
  return arrive(state, keep({ game, paused: false, ranked, clock }, ...restorable))
}

/** What each action does to the game on show. */
export function act(state: State, action: Action): Outcome {
  const { session, settings } = state
  const change = (cause: Exclude<Cause, 'turn' | 'autoplay' | 'end'>, next: Session): Outcome =>
    withEvent(show(state, next, cause), report(next.game, cause === 'restore' ? 'load' : cause))

  switch (action.type) {
    case 'apply':
      return playTurn(state, action.action, 'turn')
    case 'autoplay':
      if (action.game !== session.game) break
      return playTurn(state, { type: 'move', direction: action.direction }, 'autoplay')
    case 'end': {
      if (session.game.over) break
      const game = endGame(session.game)
      return showTurn(state, advance(session, game), 'end', [overEvent(game)])
    }
    case 'undo':
      if (!canUndo(state)) break
      return change('undo', session.replaced ? undoRestart(state) : stepBack(session))
    case 'redo':
      if (!canRedo(state)) break
      return change('redo', { ...session, ...session.undone })
    case 'restart':
      if (!settings.allowRestart) break
      return change('restart', restart(state, action.seed))
    case 'restore':
      if (!session.kept) break
      return change('restore', restore(state))
    case 'load':
    case 'resume':
      return change('load', load(state, action))
    case 'keepPlaying':
      if (!canKeepPlaying(state)) break
      return quietly({ ...state, session: { ...session, paused: false } })
    case 'pick': {
      const { kind } = action
      if (kind === state.picking || (kind && !canPick(state, kind))) break
      return { state: { ...state, picking: kind }, events: [{ type: 'picking', kind }] }
    }
  }
  return quietly(state)
}
