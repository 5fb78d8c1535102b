import { act, canPick } from './actions'
import { isTimeUp, setRunning } from './clock'
import { firstGame, follow, mapSessions, perform, takeAnswer, unrank } from './controlled'
import { beganAsAsked, preview, redeal } from './dealing'
import { begin, type Session } from './session'
import type { Settings } from './settings'
import { andThen, noEvents, report, show, withEvent } from './state'
import type { Command, Found, Outcome, State } from './state'

export function initialState(settings: Settings): State {
  return {
    phase: 'waiting',
    mounted: false,
    settings,
    session: begin(firstGame(settings)),
    others: [],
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
function receive(state: State, found: Found): Outcome {
  const { session, others = state.others, best = 0, unrankedSeeds = [] } = found
  const { opening } = state
  const informed = unrank({ ...state, others, best: Math.max(state.best, best) }, unrankedSeeds)
  const playing: State = { ...informed, phase: 'playing', opening: undefined }
  const current = opening?.dealt ?? playing.session
  if (!session && (!opening || opening.handedOver === current.game)) return noEvents(playing)

  // A game that was loaded beside the slot's own stays on show.
  if (session && state.own && !current.untouched) return show({ ...playing, own: session }, current)
  const next = session ?? current
  const shown = show(session ? { ...playing, own: undefined } : playing, next)
  const before = opening ? opening.before : current.game
  if (!before || next.game === before) return shown
  return withEvent(shown, report(next.game, session ? 'load' : 'restart'))
}

function newGame(settings: Settings, seed: string, isFirst: boolean): [Session, own?: Session] {
  const { defaultGame } = settings
  const fresh = begin(redeal(settings, seed))
  if (!isFirst || !defaultGame) return [fresh]
  return [begin(defaultGame), beganAsAsked(settings, defaultGame) ? undefined : fresh]
}

/** Deals for new options or another player, or else keeps the game, and waits for a save. */
function deal(last: State, state: State, seed: string, isFresh: boolean): Outcome {
  const { settings } = state
  const isFirst = last.phase === 'waiting' || settings.playerKey !== last.settings.playerKey
  const [dealt, own] = isFresh ? newGame(settings, seed, isFirst) : [last.opening?.dealt, last.own]
  const before = last.opening ? last.opening.before : last.mounted ? last.session.game : undefined
  const waiting = { ...state, own, opening: { dealt, before } }
  return isFresh && settings.playerKey ? show(waiting, begin(preview(settings))) : noEvents(waiting)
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
  if (!switches) return follow(last, state, noEvents)

  const withoutSave = { own: undefined, others: [], saveStatus: 'off' } as const
  const opening: State = { ...state, ...withoutSave, phase: 'opening', opening: {} }
  const dealt = follow(last, opening, () => deal(last, opening, seed, isFresh))
  const outcome = withEvent(dealt, { type: 'switched', before: last })
  const isReady = outcome.state.phase === 'opening' && !playerKey
  return isReady ? andThen(outcome, (next) => receive(next, {})) : outcome
}

/** Ends the game if its time has run out: once, since a controlling host may refuse. */
function checkTime(state: State): Outcome {
  const { clock } = state.session
  if (!clock || clock.expired || !isTimeUp(clock, state)) return noEvents(state)
  const session = { ...state.session, clock: { ...clock, expired: true } }
  return perform({ ...state, session }, (latest) =>
    isTimeUp(latest.session.clock, latest) ? act(latest, { type: 'end' }) : noEvents(latest),
  )
}

function obey(state: State, command: Command): Outcome {
  switch (command.type) {
    case 'props':
      return configure(state, command.settings, command.seed)
    case 'found':
      return receive(state, command)
    case 'saving':
      return noEvents({ ...state, saveStatus: command.status })
    case 'presence':
      if (command.presence === 'gone') state = takeAnswer(state)
      return noEvents({ ...state, presence: command.presence })
  }
  if (state.phase !== 'playing') return noEvents(state)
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
