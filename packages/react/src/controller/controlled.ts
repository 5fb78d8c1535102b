// All that differs when the host owns the game, through the `game` prop. Actions are written as if
// we owned it; here their result is held back as a proposal, and shown when the prop comes back equal.
import { hasAllTurns, undo, type Game } from '@2048/core'
import { checkGame, suppliedLeft } from '@2048/core/internal'
import { sameGame } from './compare'
import { blank, preview, rulesOf, type Deal } from './dealing'
import { advance, begin, type Session } from './session'
import { noEvents, show, type Outcome, type State } from './state'

/** How many unanswered proposals are remembered for a host that answers late. */
const PROPOSALS = 64

/** The host's game stands in for the option props. It is new at every move, so its check is quick. */
export function dealOf({ game, options, defaultGame }: Deal): Deal & { owner: string } {
  if (game) {
    const rules = rulesOf(checkGame('game', game, 'shape'))
    return { owner: 'host', options: rules, defaultGame: undefined }
  }
  return { owner: game === null ? 'nobody' : 'board', options, defaultGame }
}

/** What to render before mounting. */
export function firstGame(deal: Deal): Game {
  return deal.game === null ? blank(deal) : (deal.game ?? preview(deal))
}

/** Does `action` to the game, or proposes what it would do. */
export function perform(state: State, action: (state: State) => Outcome): Outcome {
  if (!state.settings.game) return action(state)
  const { session, best, pending, proposals } = state
  const [latest, ...older] = proposals
  const from = pending ? latest! : state
  const outcome = action({ ...state, session: from.session, best: from.best })
  const shown = outcome.events.find((event) => event.type === 'shown')
  // What is no part of the game, such as the pause, needs no answer.
  if (!shown && !pending) return outcome
  const { cause } = shown ?? latest!
  const proposal = { session: outcome.state.session, best: outcome.state.best, cause }
  const earlier = shown ? proposals.slice(0, PROPOSALS) : older
  return {
    state: { ...outcome.state, session, best, pending: true, proposals: [proposal, ...earlier] },
    events: outcome.events.filter((event) => event !== shown),
  }
}

/** Changes the session on show, and those that are proposed. */
export function mapSessions(state: State, change: (session: Session) => Session): State {
  const proposals = state.proposals.map((one) => ({ ...one, session: change(one.session) }))
  return { ...state, session: change(state.session), proposals }
}

/**
 * Counts the score of the proposal that the host took, given what it shows now. It refuses by
 * keeping the old game: one that goes straight on to another, or to none, has taken the move.
 */
export function takeAnswer(state: State, game?: Game | null): State {
  const { session, best, pending, proposals } = state
  const isShown = (one: Session): boolean => !!game && sameGame(one.game, game)
  const accepted = proposals.find((one) => isShown(one.session))
  const taken = accepted ?? (pending && !isShown(session) ? proposals[0] : undefined)
  return { ...state, pending: false, best: Math.max(best, taken?.best ?? 0) }
}

/** Takes a save's word that the host's games of these seeds may not set the best score. */
export function unrank(state: State, seeds: readonly string[]): State {
  const added = seeds.filter((seed) => !state.unrankedSeeds.includes(seed))
  if (!state.settings.game || !added.length) return state
  const marked = mapSessions(state, (session) =>
    added.includes(session.game.options.seed) ? { ...session, ranked: false } : session,
  )
  return { ...marked, unrankedSeeds: [...state.unrankedSeeds, ...added] }
}

/** Shows a game that the host set by itself. */
function adopt(state: State, game: Game, isFirst: boolean): Outcome {
  const { session } = state
  const before = session.game
  const ranked = !state.unrankedSeeds.includes(game.options.seed)
  const turns = game.moveCount - before.moveCount
  if (isFirst) return show(state, { ...begin(game), ranked })

  if (hasAllTurns(game, before)) {
    const cause = turns === 1 ? 'turn' : turns === 0 && game.over ? 'end' : undefined
    return show(state, { ...advance(session, game), ranked }, cause)
  }
  // The host's own undo. A step back to the very start cannot be told from its own restart.
  const isUndo = turns >= -1 && game.moveCount > 0 && sameGame(undo(before), game)
  const next = isUndo ? advance(session, game) : { ...begin(game), untouched: !game.moveCount }
  return show(state, { ...next, ranked })
}

/** A host that supplies the new tiles may have added some, which is no change of game. */
function withSupply(session: Session, game: Game): Session {
  return suppliedLeft(game) === suppliedLeft(session.game) ? session : { ...session, game }
}

/** The host's game outlives a change of the props, but was not played under the new ones. */
function carryOver(last: State, state: State): State {
  let { session, opening, proposals } = state
  // Their scores were counted for the options and the player that they were made under.
  if (opening !== last.opening) proposals = proposals.map((one) => ({ ...one, best: 0 }))
  if (state.settings.timeLimit !== last.settings.timeLimit) {
    session = { ...session, clock: undefined, ranked: session.ranked && !session.game.moveCount }
  }
  if (state.player !== (last.player ?? state.player)) {
    session = { ...session, untouched: true }
    opening = { handedOver: session.game }
  }
  const { seed } = session.game.options
  const others = state.unrankedSeeds.filter((other) => other !== seed)
  const unrankedSeeds = session.ranked ? others : [...others, seed]
  return { ...state, session, opening, proposals, unrankedSeeds }
}

/**
 * Shows the `game` prop: none, one that we proposed, the one on show, or one of the host's own.
 * Without that prop, `otherwise` decides.
 */
export function follow(last: State, next: State, otherwise: (next: State) => Outcome): Outcome {
  const { game } = next.settings
  if (game === undefined) return otherwise(next)
  const state = carryOver(last, next)
  if (!game) {
    const waiting: State = { ...state, phase: 'waiting', opening: undefined }
    return next.phase === 'waiting'
      ? noEvents(waiting)
      : show(waiting, begin(blank(state.settings)))
  }
  const index = state.proposals.findIndex(({ session }) => sameGame(session.game, game))
  const accepted = state.proposals[index]
  if (accepted) {
    const proposals = state.proposals.slice(0, index)
    return show({ ...state, proposals }, withSupply(accepted.session, game), accepted.cause)
  }
  if (!sameGame(state.session.game, game)) return adopt(state, game, last.phase === 'waiting')
  return noEvents({ ...state, session: withSupply(state.session, game) })
}
