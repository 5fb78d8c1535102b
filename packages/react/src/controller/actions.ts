import { endReason, powerUpsLeft } from '@2048/core'
import type { PowerUpKind } from '../types'
import { checkGame } from './check-game'
import { amend, latest, take } from './propose'
import { load, restart, restore, undoRestart } from './replacing'
import { isFinal, stepBack, type Session } from './session'
import { checkNumber } from './settings'
import { quietly, report, type Action, type Cause, type Outcome, type State } from './state'
import { end, playTurn } from './turns'

export function canUndo(state: State, session: Session): boolean {
  if (session.replaced) return true
  return state.settings.allowUndo && session.game.moveCount > 0 && !isFinal(session, state)
}

export function canRedo(state: State, session: Session): boolean {
  return state.settings.allowUndo && !!session.undone && !isFinal(session, state)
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

export function act(state: State, action: Action): Outcome {
  const before = latest(state)
  const change = (cause: Exclude<Cause, 'turn' | 'autoplay' | 'end'>, session: Session): Outcome =>
    take(state, { session, cause }, report(session.game, cause === 'restore' ? 'load' : cause))

  switch (action.type) {
    case 'apply':
      return playTurn(state, action.action, 'turn')
    case 'autoplay':
      if (action.game !== before.game) break
      return playTurn(state, { type: 'move', direction: action.direction }, 'autoplay')
    case 'end':
      return end(state)
    case 'undo':
      if (!canUndo(state, before)) break
      return change('undo', before.replaced ? undoRestart(state, before) : stepBack(before))
    case 'redo':
      if (!canRedo(state, before)) break
      return change('redo', { ...before, ...before.undone })
    case 'restart':
      if (!state.settings.allowRestart) break
      return change('restart', restart(state, before, action.seed))
    case 'restore':
      if (!before.kept) break
      return change('restore', restore(state, before))
    case 'load':
    case 'resume': {
      const game = checkGame(`${action.type}()`, action.game, 'history')
      const { elapsed } = action
      checkNumber('elapsed', elapsed, 'a number of seconds from 0 up', elapsed! >= 0)
      return change('load', load(state, before, game, action.type === 'resume', elapsed))
    }
    case 'keepPlaying':
      if (!state.settings.allowKeepPlaying || (!before.paused && !state.session.paused)) break
      return quietly(amend(state, { paused: false }))
    case 'pick':
      if (action.kind === state.picking || (action.kind && !canPick(state, action.kind))) break
      return {
        state: { ...state, picking: action.kind },
        events: [{ type: 'picking', kind: action.kind }],
      }
  }
  return quietly(state)
}
