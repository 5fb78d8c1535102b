// Attaches saving to a controller from outside, with a connection for each slot that its props name.
// This is the way in. docs/internals/architecture.md says in which order to read the other files.
import type { Controller } from '../controller/controller'
import type { Saving } from '../types'
import type { GameStorage } from './adapter'
import { connect } from './connection'
import { LOCAL, resolveStorage } from './local'
import { createPendingWrites } from './pending'
import type { Target } from './slot'

/** What a `Saving` holds. */
export interface SavingInternal {
  /** Differs for another player: another `storageKey`, or the same in another kind of storage. */
  readonly playerKey: string
  readonly storageKey: string
  readonly storage: GameStorage
  /** Call it once for a controller, and its result after each commit of that controller's props. */
  attach(controller: Controller): (saving: SavingInternal) => void
}

/** They outlive a board, and so belong to the page. */
const adapterWrites = /* @__PURE__ */ createPendingWrites(true)

function attach(controller: Controller): (saving: SavingInternal) => void {
  const localWrites = createPendingWrites(false)
  /** A write goes to the adapter that its player's key was last rendered with. */
  const targets = new Map<string, Target>()
  let isConnected = false

  return ({ playerKey, storageKey, storage }) => {
    const pending = storage === LOCAL ? localWrites : adapterWrites
    const target = targets.get(playerKey) ?? { storageKey, storage, pending }
    targets.set(playerKey, Object.assign(target, { storage }))
    if (isConnected || controller.getState().phase !== 'opening') return
    isConnected = true
    controller.host.batch(() => connect(controller, target, () => (isConnected = false)))
  }
}

/**
 * Saves a `GameProvider`'s game under a name, in `localStorage` unless you give a storage. You may
 * call it inline: the game is opened again only for another name, or another kind of storage.
 */
export function saveTo(storageKey: string, storage?: GameStorage): Saving {
  const resolved = resolveStorage(storage)
  const playerKey = `${resolved === LOCAL ? 'local' : 'adapter'}:${storageKey}`
  const internal: SavingInternal = { playerKey, storageKey, storage: resolved, attach }
  return { internal }
}
