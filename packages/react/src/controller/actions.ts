import {
  applyAction,
  endGame,
  endReason,
  hasAllTurns,
  powerUpsLeft,
  type Game,
  type GameAction,
} from '@2048/core'
import { checkGame, rescuesOf, suppliedLeft } from '@2048/core/internal'
import type { GameEvent, PowerUpKind } from '../types'
import { isTimeUp } from './clock'
import { sameGame } from './compare'
import { belongs, couldDeal, redeal } from './dealing'
import {
  advance,
  atRest,
  begin,
  canSetBest,
  isFinal,
  keep,
  KEEP_TURNS,
  stepBack,
  type Session,
} from './session'
import { checkNumber } from './settings'
import { noEvents, report, show, withEvent } from './state'
import type { Action, Cause, Outcome, State } from './state'
import { overEvent, turnEvents } from './turn-events'

type Change = Exclude<Cause, 'turn' | 'autoplay' | 'end'>

export function canUndo(state: State): boolean {
  const { session, settings } = state
  if (session.replaced) return true
  const hasPast = session.game.moveCount > 0 && suppliedLeft(session.game) === undefined
  return settings.allowUndo && hasPast && !isFinal(session, state)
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
    // A game that has run out of supplied tiles rests until it gets more.
    const isResting = !game.over && suppliedLeft(before.game) === 0
    if (action.type !== 'move' || isResting) return noEvents(state)
    const { direction } = action
    const refused = withEvent(noEvents(state), { type: 'refused', direction })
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

/** Shows what an action other than a turn has led to, and tells the host. */
function change(state: State, cause: Change, session: Session): Outcome {
  const type = cause === 'restore' || cause === 'switch' ? 'load' : cause
  return withEvent(show(state, session, cause), report(session.game, type))
}

/** Shows another game. If the host's seed or start grid does not deal it, their own game waits. */
function replace(state: State, cause: Change, session: Session): Outcome {
  const isOwn = belongs(state.settings, session.game)
  const own = isOwn ? undefined : (state.own ?? atRest(state.session, state))
  return change({ ...state, own }, cause, session)
}

function restart(state: State, seed: string): Outcome {
  const { untouched, game, replaced, kept } = state.session
  const old = atRest(state.session, state)
  const fresh = {
    ...begin(redeal(state.settings, seed)),
    untouched: untouched && !game.moveCount,
    // A double click on New game must not push out the game that the first click replaced.
    replaced: replaced ?? old,
  }
  // The fresh deal takes the place of the slot's own game as well, which only the save has.
  return change({ ...state, own: undefined }, 'restart', keep(fresh, kept, old, state.own))
}

function undoRestart(state: State): Outcome {
  const { replaced, kept, untouched } = state.session
  const own = kept && belongs(state.settings, kept.game) ? kept : undefined
  return replace({ ...state, own }, 'undo', { ...replaced!, untouched })
}

function restore(state: State): Outcome {
  const { game, kept } = state.session
  // After a slip on restart the new game is a few moves long, and goes. Any other changes places.
  const isSlip = game.moveCount < KEEP_TURNS
  return replace(state, 'restore', isSlip ? kept! : keep(kept!, atRest(state.session, state)))
}

function load(state: State, action: Extract<Action, { type: 'load' | 'resume' }>): Outcome {
  const { settings, session } = state
  const { type, elapsed } = action
  const game = checkGame(`${type}()`, action.game, 'history')
  checkNumber('elapsed', elapsed, 'a number of seconds from 0 up', elapsed! >= 0)
  const resumes = type === 'resume'
  // No game proves its time, so a timed one is ranked on the host's word alone.
  const isInTime = (elapsed ?? Infinity) <= (settings.timeLimit ?? Infinity)
  const ranked = resumes && isInTime && couldDeal(settings, game)
  const clock = elapsed === undefined || !game.moveCount ? undefined : { elapsed: elapsed * 1000 }
  const replaced = [state.own?.kept, session.kept, resumes ? atRest(session, state) : undefined]
  const restorable = replaced.filter((other) => other && !hasAllTurns(game, other.game))
  return replace(state, 'load', keep({ game, paused: false, ranked, clock }, ...restorable))
}

/** Switches to another copy, or discards it. A copy that has changed or gone since is left alone. */
function choose(state: State, type: 'switchTo' | 'discard', copy: Game): Outcome {
  const chosen = state.others.find(({ game }) => sameGame(game, copy))
  if (!chosen) return noEvents(state)
  const rest = state.others.filter((other) => other !== chosen)
  if (type === 'discard') return noEvents({ ...state, others: rest })
  const others = [state.own ?? atRest(state.session, state), ...rest]
  return change({ ...state, own: undefined, others }, 'switch', chosen)
}

/** What each action does to the game on show. */
export function act(state: State, action: Action): Outcome {
  const { session, settings } = state
  switch (action.type) {
    case 'apply':
      return playTurn(state, action.action, 'turn')
    case 'autoplay':
      if (action.game !== session.game) break
      return playTurn(state, { type: 'move', direction: action.direction }, 'autoplay')
    case 'end': {
      if (session.game.over && !rescuesOf(session.game).length) break
      const game = endGame(session.game)
      return showTurn(state, advance(session, game), 'end', [overEvent(game)])
    }
    case 'undo':
      if (!canUndo(state)) break
      return session.replaced ? undoRestart(state) : change(state, 'undo', stepBack(session))
    case 'redo':
      if (!canRedo(state)) break
      return change(state, 'redo', { ...session, ...session.undone })
    case 'restart':
      if (!settings.allowRestart) break
      return restart(state, action.seed)
    case 'restore':
      if (!session.kept) break
      return restore(state)
    case 'load':
    case 'resume':
      return load(state, action)
    case 'switchTo':
    case 'discard':
      return choose(state, action.type, action.copy)
    case 'keepPlaying':
      if (!canKeepPlaying(state)) break
      return noEvents({ ...state, session: { ...session, paused: false } })
    case 'pick': {
      const { kind } = action
      if (kind === state.picking || (kind && !canPick(state, kind))) break
      return { state: { ...state, picking: kind }, events: [{ type: 'picking', kind }] }
    }
  }
  return noEvents(state)
}
