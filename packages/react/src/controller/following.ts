import type { Game } from '@2048/core'
import { continues, sameGame } from './compare'
import { advance, begin } from './session'
import { quietly, show, type Outcome, type State } from './state'

/** Shows a game that the host set by itself. */
function adopt(state: State, game: Game): Outcome {
  const { session } = state
  const before = session.game
  const ranked = !state.unranked.includes(game.options.seed)
  const turns = game.moveCount - before.moveCount
  if (state.phase === 'waiting') return show(state, { ...begin(game), ranked })

  if (continues(game, before)) {
    const cause = turns === 1 ? 'turn' : turns === 0 && game.over ? 'end' : undefined
    return show(state, { ...advance(session, game), ranked }, cause)
  }
  // The host's own undo. A step back to the very start cannot be told from its own restart.
  const isUndo = turns === -1 && game.moveCount > 0 && continues(before, game)
  const next = isUndo ? advance(session, game) : { ...begin(game), untouched: !game.moveCount }
  return show(state, { ...next, ranked })
}

/** Shows a controlling host's game: one that we proposed, the one on show, or one of its own. */
export function follow(state: State, game: Game): Outcome {
  const index = state.proposals.findIndex(({ session }) => sameGame(session.game, game))
  if (index < 0) return sameGame(state.session.game, game) ? quietly(state) : adopt(state, game)
  const { session, cause, best } = state.proposals[index]!
  const proposals = state.proposals.slice(0, index)
  return show({ ...state, proposals, best: Math.max(state.best, best) }, session, cause)
}
