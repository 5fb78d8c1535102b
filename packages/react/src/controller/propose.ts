import { isTimeUp, setRunning } from './clock'
import { canSetBest, type Session } from './session'
import { show, type Outcome, type Report, type State, type Step } from './state'

/** How many unanswered proposals are remembered for a host that answers late. */
const PROPOSALS = 64

/** The session that the next action starts from. */
export function latest({ pending, proposals, session }: State): Session {
  return pending ? proposals[0]!.session : session
}

/** The same session if its clock runs or rests as it should. */
export function wound(session: Session, state: State): Session {
  const { game, paused } = session
  const inPlay = state.phase === 'playing' && state.visible && !paused && !game.over
  const clock = setRunning(session.clock, inPlay && !isTimeUp(session.clock, state), state)
  return clock === session.clock ? session : { ...session, clock }
}

/** The one place where a controlled game differs: its step is only proposed to the host. */
export function take(state: State, step: Step, report: Report): Outcome {
  if (state.settings.game) {
    const score = canSetBest(step.session) ? step.session.game.score : 0
    const best = Math.max(score, state.pending ? state.proposals[0]!.best : 0)
    const proposals = [{ ...step, best }, ...state.proposals.slice(0, PROPOSALS)]
    return { state: { ...state, proposals, pending: true, picking: undefined }, events: [report] }
  }
  const shown = show(state, step.session, step.cause)
  return { state: shown.state, events: [...shown.events, report] }
}

/** Changes what is no part of the game, so that a controlling host has no say in it. */
export function amend(state: State, change: Partial<Session>): State {
  const proposals = state.proposals.map((step, index) =>
    state.pending && index === 0 ? { ...step, session: { ...step.session, ...change } } : step,
  )
  return { ...state, proposals, session: { ...state.session, ...change } }
}
