import { applyAction, endGame, type Direction, type GameAction } from '@2048/core'
import { isTimeUp } from './clock'
import { amend, latest, take } from './propose'
import { advance, canSetBest, type Session } from './session'
import { quietly, type Happening, type Outcome, type State } from './state'
import { overEvent, turnEvents } from './turn-events'

/** Notes a new best score, and whether it is the first time that this game passed another's. */
function withRecord(state: State, before: Session, after: Session): Session {
  const best = Math.max(state.best, state.settings.best ?? 0)
  // Of a game from elsewhere, only the score can tell whether the best is its own.
  const record = before.record ?? (before.game.score >= best ? best : 0)
  if (!canSetBest(after) || after.game.score <= best) return { ...after, record }
  return { ...after, record: after.game.score, cheered: before.cheered || best > record }
}

function refuse(state: State, direction: Direction, isDropped: boolean): Outcome {
  const { game } = latest(state)
  const events: Happening[] = [{ type: 'refused', direction }]
  if (!isDropped)
    events.push({ type: 'report', game, events: [{ type: 'blocked', game, direction }] })
  return { state, events }
}

/** Autoplay goes on through a win that is not final, and ends the game's ranking. */
export function playTurn(state: State, action: GameAction, cause: 'turn' | 'autoplay'): Outcome {
  const before = latest(state)
  const byPlayer = cause === 'turn'
  const game = applyAction(before.game, action)
  const pauses = byPlayer || !state.settings.allowKeepPlaying
  const isDropped = (before.paused && pauses) || isTimeUp(before.clock, state)
  if (isDropped || game === before.game) {
    if (action.type !== 'move') return quietly(state)
    return refuse(state, action.direction, isDropped || before.game.over)
  }

  const session = withRecord(state, before, {
    ...advance(before, game),
    paused: pauses && game.won && !before.game.won && !game.over,
    ranked: before.ranked && byPlayer,
  })
  const events = turnEvents(before.game, action, game, !!session.cheered && !before.cheered).map(
    (event) => (byPlayer ? event : { ...event, autoplay: true as const }),
  )
  return take(state, { session, cause }, { type: 'report', game, change: 'move', events })
}

export function end(state: State): Outcome {
  const before = latest(state)
  if (before.game.over) return quietly(state)
  const game = endGame(before.game)
  return take(
    state,
    { session: advance(before, game), cause: 'end' },
    { type: 'report', game, change: 'move', events: [overEvent(game)] },
  )
}

/** Ends the game, once, if its time has run out. */
export function ring(state: State): Outcome {
  const { clock } = latest(state)
  if (!clock || clock.rung || !isTimeUp(clock, state)) return quietly(state)
  return end(amend(state, { clock: { ...clock, rung: true } }))
}
