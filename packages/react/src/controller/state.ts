import type { Direction, Game, GameAction } from '@2048/core'
import type { ChangeType, GameApi, GameEvent, PowerUpKind } from '../types'
import { canSetBest, type Session } from './session'
import type { Settings } from './settings'

/** What led to a game. `'load'` also stands for `resume`. */
export type Cause = 'turn' | 'autoplay' | 'end' | 'restore' | 'switch' | Exclude<ChangeType, 'move'>

/** `'gone'` is out of the page: unmounted, or in a hidden `Activity`. No timer runs then. */
export type Presence = 'visible' | 'hidden' | 'gone'

/** What an action led to, which a controlling host has yet to accept. */
export interface Proposal extends Pick<State, 'session' | 'best'> {
  readonly cause?: Cause
}

/** Everything about one game's life, as plain data. */
export interface State {
  /** `'waiting'` is for the mount or a controlling host's game, and `'opening'` for a save. */
  readonly phase: 'waiting' | 'opening' | 'playing'
  readonly mounted: boolean
  readonly settings: Settings
  /** What is on show. */
  readonly session: Session
  /** The game of the host's seed or start grid, while one that they do not deal is on show. */
  readonly own?: Session
  /** The save's other copies of the game, the longest first. */
  readonly others: readonly Session[]
  readonly opening?: {
    /** What to play if there is no save. */
    readonly dealt?: Session
    /** The game that the host last heard of. */
    readonly before?: Game
    /** The last player's game, which a controlling host still shows. Its score is not this one's. */
    readonly handedOver?: Game
  }
  /** The best score of this player with these options, without the host's `best`. */
  readonly best: number
  readonly saveStatus: GameApi['saveStatus']
  /** The last `playerKey` that was given. */
  readonly player?: string
  /** The power-up that waits for the player to pick tiles. */
  readonly picking?: PowerUpKind
  readonly presence: Presence
  /** When the latest command came, in milliseconds. */
  readonly now: number

  // Only controlled.ts uses the rest.
  /** What the host has not yet answered, the latest first. */
  readonly proposals: readonly Proposal[]
  /** Whether actions chain on the latest proposal, as they do until React next commits. */
  readonly pending: boolean
  /** The host's games come back as a bare `Game`, so their `ranked` is looked up here. */
  readonly unrankedSeeds: readonly string[]
}

/** What a player or the host's code asks of the game. */
export type Action =
  | { type: 'apply'; action: GameAction }
  | { type: 'autoplay'; direction: Direction; game: Game }
  | { type: 'restart'; seed: string }
  | { type: 'load' | 'resume'; game: Game; elapsed?: number }
  | { type: 'switchTo' | 'discard'; copy: Game }
  | { type: 'pick'; kind?: PowerUpKind }
  | { type: 'undo' | 'redo' | 'end' | 'restore' | 'keepPlaying' }

/** What a save brings. What is left out stays as it is. */
export interface Found {
  session?: Session
  others?: readonly Session[]
  best?: number
  /** The seeds of the host's games that may not set the best score. */
  unrankedSeeds?: readonly string[]
}

export type Command =
  | Action
  /** Even with nothing in it, this ends the phase `'opening'`. */
  | ({ type: 'found' } & Found)
  | { type: 'props'; settings: Settings; seed: string }
  | { type: 'saving'; status: GameApi['saveStatus'] }
  | { type: 'presence'; presence: Presence }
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

export type ControllerEvent =
  | Report
  | Shown
  /** A move changed nothing. */
  | { type: 'refused'; direction: Direction }
  /** The player began or gave up picking tiles. */
  | { type: 'picking'; kind?: PowerUpKind }
  /** The props name other options or another player. `before` is how the last were left. */
  | { type: 'switched'; before: State }
  /** The last event of every command. */
  | { type: 'done'; command: Command['type']; before: State }
  /** A callback has thrown, which may be the end of the page. */
  | { type: 'thrown' }

export interface Outcome {
  state: State
  events: ControllerEvent[]
}

export function noEvents(state: State): Outcome {
  return { state, events: [] }
}

/** Puts a session on show. This is the one place where a game sets the best score. */
export function show(state: State, session: Session, cause?: Cause): Outcome {
  const before = state.session.game
  const counts = state.phase === 'playing' && canSetBest(session)
  const next = { ...state, session, best: Math.max(state.best, counts ? session.game.score : 0) }
  if (session.game === before) return noEvents(next)
  return { state: { ...next, picking: undefined }, events: [{ type: 'shown', before, cause }] }
}

/** The report of a change that is no turn, and so has one event. */
export function report(game: Game, change: Exclude<ChangeType, 'move'>): Report {
  return { type: 'report', game, change, events: [{ type: change, game }] }
}

export function withEvent({ state, events }: Outcome, event: ControllerEvent): Outcome {
  return { state, events: [...events, event] }
}

/** Goes on from an outcome, and keeps the events of both. */
export function andThen(first: Outcome, next: (state: State) => Outcome): Outcome {
  const { state, events } = next(first.state)
  return { state, events: [...first.events, ...events] }
}
