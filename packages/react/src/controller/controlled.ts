// All that differs when the host owns the game, through the `game` prop. Actions are written as if
// we owned it; here their result is held back as a proposal, and shown when the prop comes back equal.
import type { Game } from '@2048/core'
import { checkGame } from '@2048/core/internal'
import { continues, sameGame } from './compare'
import { blank, preview, rulesOf, type Deal } from './dealing'
import { advance, atRest, begin, ownOf, type Session } from './session'
import { quietly, show, type Outcome, type State, type Stored } from './state'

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

/** What is ours to store. A host keeps its own game. */
export function toStore(state: State): Stored {
  const { best, settings, opening, session } = state
  if (!settings.game) return { best, session: atRest(ownOf(opening?.dealt ?? session), state) }
  return { best, unrankedSeed: session.ranked ? undefined : session.game.options.seed }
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

/** Takes a save's word that the host's game of this seed may not set the best score. */
export function unrank(state: State, seed: string | undefined): State {
  if (seed === undefined || state.unrankedSeeds.includes(seed)) return state
  const isShown = state.session.game.options.seed === seed
  const session = isShown ? { ...state.session, ranked: false } : state.session
  return { ...state, session, unrankedSeeds: [...state.unrankedSeeds, seed] }
}

/** Shows a game that the host set by itself. */
function adopt(state: State, game: Game, isFirst: boolean): Outcome {
  const { session } = state
  const before = session.game
  const ranked = !state.unrankedSeeds.includes(game.options.seed)
  const turns = game.moveCount - before.moveCount
  if (isFirst) return show(state, { ...begin(game), ranked })

  if (continues(game, before)) {
    const cause = turns === 1 ? 'turn' : turns === 0 && game.over ? 'end' : undefined
    return show(state, { ...advance(session, game), ranked }, cause)
  }
  // The host's own undo. A step back to the very start cannot be told from its own restart.
  const isUndo = turns === -1 && game.moveCount > 0 && continues(before, game)
  const next = isUndo ? advance(session, game) : { ...begin(game), untouched: !game.moveCount }
  return show(state, { ...next, ranked })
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
    opening = { leftOver: session.game }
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
    return next.phase === 'waiting' ? quietly(waiting) : show(waiting, begin(blank(state.settings)))
  }
  const index = state.proposals.findIndex(({ session }) => sameGame(session.game, game))
  const accepted = state.proposals[index]
  if (accepted) {
    const proposals = state.proposals.slice(0, index)
    return show({ ...state, proposals }, accepted.session, accepted.cause)
  }
  if (sameGame(state.session.game, game)) return quietly(state)
  return adopt(state, game, last.phase === 'waiting')
}
