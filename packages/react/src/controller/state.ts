import type { Direction, Game, GameAction } from '@2048/core'
import type { BestEntry, Save } from '../storage/envelope'
import type { ChangeType, GameApi, GameEvent, PowerUpKind } from '../types'
import { preview } from './dealing'
import { begin, type Session } from './session'
import type { Settings } from './settings'

/** What led to a game. `'load'` also stands for `resume`. */
export type Cause = 'turn' | 'autoplay' | 'end' | 'restore' | Exclude<ChangeType, 'move'>

/** A session that an action led to. */
export interface Step {
  readonly session: Session
  readonly cause: Cause
}

/** A step that a controlling host has yet to accept. */
export interface Proposal extends Step {
  /** The highest ranked score of this step and those that it was chained on. */
  readonly best: number
}

/** Everything about one game's life, as plain data. */
export interface State {
  /** `'waiting'` is for the mount, or for a controlling host's game. */
  readonly phase: 'waiting' | 'opening' | 'playing'
  readonly mounted: boolean
  readonly settings: Settings
  /** What is on show. */
  readonly session: Session
  /** While a save opens: what to play if there is none, and the game that the host last heard of. */
  readonly opening?: { readonly dealt?: Session; readonly before?: Game }
  /** The best score of this slot, without the host's `best`. */
  readonly best: number
  readonly saveStatus: GameApi['saveStatus']
  /** The last `playerKey` that was given. */
  readonly player?: string
  /** What a controlling host has not yet answered, the latest first. */
  readonly proposals: readonly Proposal[]
  /** Whether actions chain on the latest proposal, as they do until React next commits. */
  readonly pending: boolean
  /** The seeds of unranked games, which a controlling host may put away and bring back. */
  readonly unranked: readonly string[]
  /** The power-up that waits for the player to pick tiles. */
  readonly picking?: PowerUpKind
  readonly visible: boolean
  /** When the latest command came, in milliseconds. */
  readonly now: number
}

/** What a player or the host's code asks of the game. */
export type Action =
  | { type: 'apply'; action: GameAction }
  | { type: 'autoplay'; direction: Direction; game: Game }
  | { type: 'restart'; seed: string }
  | { type: 'load' | 'resume'; game: Game; elapsed?: number }
  | { type: 'pick'; kind?: PowerUpKind }
  | { type: 'undo' | 'redo' | 'end' | 'restore' | 'keepPlaying' }

/** What a read of the slot brought. With nothing in it, it ends the wait for one that failed. */
export interface Found {
  type: 'found'
  save?: Save
  best?: Pick<BestEntry, 'best' | 'unranked'>
  /** A game that another tab has put aside, beside the game that we are playing. */
  kept?: Save
  /** Whether this is the first read that worked. */
  first?: boolean
  /** Whether the storage lacked the game in play. */
  unsaved?: boolean
}

export type Command =
  | Action
  | Found
  | { type: 'props'; settings: Settings; seed: string }
  | { type: 'saving'; status: GameApi['saveStatus'] }
  | { type: 'visibility'; visible: boolean }
  | { type: 'tick' }

/** What the host is to hear. `change` is absent when the game did not change. */
export interface Report {
  type: 'report'
  game: Game
  change?: ChangeType
  events: GameEvent[]
}

/** Another game is on show. A controlled one is reported when proposed, and shown later. */
export interface Shown {
  type: 'shown'
  before: Game
  cause?: Cause
}

/** Whatever happened once. */
export type Happening =
  | Report
  | Shown
  /** A move changed nothing. */
  | { type: 'refused'; direction: Direction }
  /** The player began or gave up picking tiles. */
  | { type: 'picking'; kind?: PowerUpKind }
  /** The props name another slot, or none. */
  | { type: 'slot' }

export interface Outcome {
  state: State
  events: Happening[]
}

export function initialState(settings: Settings): State {
  return {
    phase: 'waiting',
    mounted: false,
    settings,
    session: begin(preview(settings)),
    best: 0,
    saveStatus: 'off',
    proposals: [],
    pending: false,
    unranked: [],
    visible: false,
    now: 0,
  }
}

export function quietly(state: State): Outcome {
  return { state, events: [] }
}

/** Puts a session on show. */
export function show(state: State, session: Session, cause?: Cause): Outcome {
  const before = state.session.game
  if (session.game === before) return quietly({ ...state, session })
  return {
    state: { ...state, session, picking: undefined },
    events: [{ type: 'shown', before, cause }],
  }
}

/** The report of a change that is no turn, and so has one event. */
export function report(game: Game, change: Exclude<ChangeType, 'move'>): Report {
  return { type: 'report', game, change, events: [{ type: change, game }] }
}

/** Goes on from an outcome, and keeps the events of both. */
export function andThen(first: Outcome, next: (state: State) => Outcome): Outcome {
  const { state, events } = next(first.state)
  return { state, events: [...first.events, ...events] }
}
