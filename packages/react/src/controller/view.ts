import type { Game } from '@2048/core'
import { rescuesOf } from '@2048/core/internal'
import type { GameApi, PowerUpKind } from '../types'
import { canPick, canRedo, canUndo } from './actions'
import { elapsedOn, isTimeUp } from './clock'
import { sameItems } from './compare'
import { canSetBest, KEEP_TURNS } from './session'
import type { State } from './state'

/** The fields of the hook's value that are not functions. */
export type View = {
  [Key in keyof GameApi as GameApi[Key] extends CallableFunction ? never : Key]: GameApi[Key]
}

/** `last` is the view of an earlier state, whose list of copies is used again if it still holds. */
export function viewOf(state: State, last?: View): View {
  const { phase, session, settings } = state
  const ready = phase === 'playing'
  // A server's HTML shows the best that the game will have once it has mounted.
  const previewed = phase === 'waiting' && canSetBest(session) ? session.game.score : 0
  const copies = state.others.map(({ game }) => game)
  return {
    game: session.game,
    ready,
    best: Math.max(state.best, settings.best ?? 0, previewed),
    paused: session.paused,
    canUndo: ready && canUndo(state),
    canRedo: ready && canRedo(state),
    canRestore: ready && !!session.kept,
    ranked: ready && canSetBest(session),
    saveStatus: ready && !state.own ? state.saveStatus : 'off',
    otherCopies: last && sameItems(last.otherCopies, copies) ? last.otherCopies : copies,
  }
}

export function canRescue(state: State, kind: PowerUpKind): boolean {
  return canPick(state, kind) && rescuesOf(state.session.game).includes(kind)
}

/** Whether the game to restore is worth a button: it can go on, and the player may well miss it. */
export function offersRestore({ phase, session: { kept } }: State): boolean {
  if (phase !== 'playing' || !kept) return false
  const { game } = kept
  return game.moveCount >= KEEP_TURNS && (!game.over || rescuesOf(game).length > 0)
}

export function secondsElapsed(state: State): number {
  return Math.floor(elapsedOn(state.session.clock, state) / 1000)
}

export function secondsLeft(state: State): number | null {
  const { timeLimit } = state.settings
  if (!timeLimit) return null
  return isTimeUp(state.session.clock, state) ? 0 : Math.ceil(timeLimit) - secondsElapsed(state)
}

export function movesLeft({ options: { moveLimit }, moveCount }: Game): number | null {
  return moveLimit ? moveLimit - moveCount : null
}

/** The last five moves, and the last ten seconds of a clock that has started, are made plain. */
export function isLastMoves(game: Game): boolean {
  return (movesLeft(game) ?? Infinity) <= 5
}

export function isLastSeconds(state: State): boolean {
  const { clock, game } = state.session
  const left = secondsLeft(state)
  return !!clock && !game.over && !!left && left <= 10
}
