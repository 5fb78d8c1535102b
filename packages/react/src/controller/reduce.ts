import { act, canPick } from './actions'
import { isTimeUp, setRunning } from './clock'
import { firstGame, follow, mapSessions, perform, takeAnswer, unrank } from './controlled'
import { beganAsAsked, preview, redeal } from './dealing'
import { begin, type Session } from './session'
import type { Settings } from './settings'
import { andThen, quietly, report, show, withEvent } from './state'
import type { Command, Outcome, State, Stored } from './state'

export function initialState(settings: Settings): State {
  return {
    phase: 'waiting',
    mounted: false,
    settings,
    session: begin(firstGame(settings)),
    best: 0,
    saveStatus: 'off',
    presence: 'gone',
    now: 0,
    proposals: [],
    pending: false,
    unrankedSeeds: [],
  }
}

/** Takes in what a save brings, and so ends the wait for one. */
function receive(state: State, { session, best = 0, unrankedSeed }: Partial<Stored>): Outcome {
  const { opening } = state
  const informed = unrank({ ...state, best: Math.max(state.best, best) }, unrankedSeed)
  const playing: State = { ...informed, phase: 'playing', opening: undefined }
  const current = opening?.dealt ?? playing.session
  if (!session && (!opening || opening.leftOver === current.game)) return quietly(playing)

  // A visitor that somebody chose stays on show.
  const isVisited = session && current.own && !current.untouched
  const next = isVisited ? { ...current, own: session } : (session ?? current)
  const before = opening ? opening.before : current.game
  if (!before || next.game === before) return show(playing, next)
  return withEvent(show(playing, next), report(next.game, session ? 'load' : 'restart'))
}

function newSession(settings: Settings, seed: string, isFirst: boolean): Session {
  const { defaultGame } = settings
  const fresh = begin(redeal(settings, seed))
  if (!isFirst || !defaultGame) return fresh
  return { ...begin(defaultGame), own: beganAsAsked(settings, defaultGame) ? undefined : fresh }
}

/** Deals for new options or another player, or else keeps the game, and waits for a save. */
function deal(last: State, state: State, seed: string, isFresh: boolean): Outcome {
  const { settings } = state
  const isFirst = last.phase === 'waiting' || settings.playerKey !== last.settings.playerKey
  const dealt = isFresh ? newSession(settings, seed, isFirst) : last.opening?.dealt
  const before = last.opening ? last.opening.before : last.mounted ? last.session.game : undefined
  const waiting = { ...state, opening: { dealt, before } }
  return isFresh && settings.playerKey ? show(waiting, begin(preview(settings))) : quietly(waiting)
}

/** Takes the props of a commit. */
function configure(previous: State, settings: Settings, seed: string): Outcome {
  const { dealKey, playerKey } = settings
  const last = takeAnswer(previous, settings.game)
  const otherDeal = !last.mounted || dealKey !== last.settings.dealKey
  // Turning saving on or off keeps the game. Another key, at once or later, is another player's.
  const player = playerKey ?? last.player
  const isFresh = otherDeal || player !== (last.player ?? player)
  const switches = otherDeal || playerKey !== last.settings.playerKey
  const state: State = { ...last, mounted: true, settings, player, best: isFresh ? 0 : last.best }
  if (!switches) return follow(last, state, quietly)

  const opening: State = { ...state, phase: 'opening', opening: {}, saveStatus: 'off' }
  const dealt = follow(last, opening, () => deal(last, opening, seed, isFresh))
  const outcome = withEvent(dealt, { type: 'switched', before: last })
  const isReady = outcome.state.phase === 'opening' && !playerKey
  return isReady ? andThen(outcome, (next) => receive(next, {})) : outcome
}

/** Ends the game if its time has run out: once, since a controlling host may refuse. */
function checkTime(state: State): Outcome {
  const { clock } = state.session
  if (!clock || clock.expired || !isTimeUp(clock, state)) return quietly(state)
  const session = { ...state.session, clock: { ...clock, expired: true } }
  return perform({ ...state, session }, (latest) =>
    isTimeUp(latest.session.clock, latest) ? act(latest, { type: 'end' }) : quietly(latest),
  )
}

function obey(state: State, command: Command): Outcome {
  switch (command.type) {
    case 'props':
      return configure(state, command.settings, command.seed)
    case 'found':
      return receive(state, command)
    case 'saving':
      return quietly({ ...state, saveStatus: command.status })
    case 'presence':
      if (command.presence === 'gone') state = takeAnswer(state)
      return quietly({ ...state, presence: command.presence })
  }
  if (state.phase !== 'playing') return quietly(state)
  // A timer may be late, so every action looks at the clock first.
  const timed = checkTime(state)
  if (command.type === 'tick') return timed
  return andThen(timed, (next) => perform(next, (latest) => act(latest, command)))
}

/** Pauses on a final win, and runs the clock only in play. The same session if all is so already. */
function settle(session: Session, state: State): Session {
  const { won, over } = session.game
  const paused = session.paused || (won && !over && !state.settings.allowKeepPlaying)
  const inPlay = state.phase === 'playing' && state.presence === 'visible' && !paused && !over
  const clock = setRunning(session.clock, inPlay && !isTimeUp(session.clock, state), state)
  const isSettled = clock === session.clock && paused === session.paused
  return isSettled ? session : { ...session, clock, paused }
}

/** The whole of a game's life, as a pure function. Time and fresh seeds arrive in the command. */
export function reduce(last: State, command: Command & { now: number }): Outcome {
  const { state, events } = obey({ ...last, now: command.now }, command)
  const settled = mapSessions(state, (session) => settle(session, state))
  const picking = state.picking && canPick(settled, state.picking) ? state.picking : undefined
  return { state: { ...settled, picking }, events }
}
