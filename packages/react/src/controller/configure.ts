import { beganAsAsked, preview, redeal } from './dealing'
import { follow } from './following'
import { open } from './opening'
import { amend } from './propose'
import { begin, type Session } from './session'
import type { Settings } from './settings'
import { andThen, quietly, show, type Outcome, type State } from './state'

function deal(settings: Settings, seed: string, isFirst: boolean): Session {
  const { defaultGame } = settings
  const fresh = begin(redeal(settings, seed))
  if (!isFirst || !defaultGame) return fresh
  return { ...begin(defaultGame), home: beganAsAsked(settings, defaultGame) ? undefined : fresh }
}

/** A controlling host's game outlives its `timeLimit`, but its score was not made under the new one. */
function retimed(state: State): State {
  const { game, ranked } = state.session
  const goesOn = !!state.settings.game && game.moveCount > 0
  return amend(state, { clock: undefined, ranked: ranked && !goesOn })
}

/** Takes the props of a commit. */
export function configure(last: State, settings: Settings, seed: string): Outcome {
  const { game, dealKey, playerKey, place } = settings
  const otherDeal = !last.mounted || dealKey !== last.settings.dealKey
  const otherKey = playerKey !== last.settings.playerKey
  // Turning saving on or off keeps the game. Another key, at once or later, is another player's.
  const player = playerKey ?? last.player
  const fresh = otherDeal || player !== (last.player ?? player)

  let state: State = { ...last, mounted: true, settings, player, pending: false }
  if (settings.timeLimit !== last.settings.timeLimit) state = retimed(state)
  const followed = game ? follow(state, game) : quietly(state)
  if (!otherDeal && !otherKey) return followed

  return andThen(followed, (current) => {
    const best = fresh ? 0 : current.best
    const reset: State = { ...current, best, saveStatus: 'off', opening: undefined }
    const switched = (state: State): Outcome => ({ state, events: [{ type: 'slot' }] })
    const blank = begin(preview(settings))
    if (game === null) return andThen(show({ ...reset, phase: 'waiting' }, blank), switched)
    if (game) return switched({ ...reset, phase: place ? 'opening' : 'playing' })

    const isFirst = last.phase === 'waiting' || otherKey
    const dealt = fresh ? deal(settings, seed, isFirst) : last.opening?.dealt
    const before = last.opening ? last.opening.before : last.mounted ? last.session.game : undefined
    const opening: State = { ...reset, phase: 'opening', opening: { dealt, before } }
    if (!place) return andThen(open(opening), switched)
    return andThen(show(opening, fresh ? blank : opening.session), switched)
  })
}
