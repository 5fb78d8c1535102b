import { act, canPick } from './actions'
import { configure } from './configure'
import { receive } from './opening'
import { wound } from './propose'
import { canSetBest } from './session'
import { andThen, quietly, type Command, type Outcome, type State } from './state'
import { ring } from './turns'

function obey(state: State, command: Command): Outcome {
  switch (command.type) {
    case 'props':
      return configure(state, command.settings, command.seed)
    case 'found':
      return receive(state, command)
    case 'saving':
      return quietly({ ...state, saveStatus: command.status })
    case 'visibility':
      return quietly({ ...state, visible: command.visible })
  }
  if (state.phase !== 'playing') return quietly(state)
  // A timer may be late, so every action looks at the clock first.
  const timed = ring(state)
  return command.type === 'tick' ? timed : andThen(timed, (next) => act(next, command))
}

/** Brings up to date what follows from the session on show. */
function settle(state: State): State {
  const { phase, session, best, unranked, proposals, picking } = state
  const { score, options } = session.game
  const isWinFinal = !state.settings.allowKeepPlaying && session.game.won && !session.game.over
  const isListed = unranked.includes(options.seed)
  return {
    ...state,
    session: wound(isWinFinal && !session.paused ? { ...session, paused: true } : session, state),
    proposals: proposals.map((step) => ({ ...step, session: wound(step.session, state) })),
    best: phase === 'playing' && canSetBest(session) ? Math.max(best, score) : best,
    unranked:
      session.ranked !== isListed
        ? unranked
        : isListed
          ? unranked.filter((seed) => seed !== options.seed)
          : [...unranked, options.seed],
    picking: picking && canPick(state, picking) ? picking : undefined,
  }
}

/** The whole of a game's life, as a pure function. Time and fresh seeds arrive in the command. */
export function reduce(state: State, command: Command & { now: number }): Outcome {
  const outcome = obey({ ...state, now: command.now }, command)
  return { state: settle(outcome.state), events: outcome.events }
}
