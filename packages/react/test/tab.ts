import { createController } from '../src/controller/controller'
import { readSettings } from '../src/controller/settings'
import { attachSaving, playerKeyOf } from '../src/storage/saving'

const ALLOWED = { allowUndo: true, allowRestart: true, allowKeepPlaying: true, readOnly: false }

/**
 * A controller with its saving and without React, driven as a `Game2048` drives it. `page` stands
 * for the window of its tab. With `game`, it has a host that takes every proposal.
 */
export function openTab(first, page) {
  let props = first
  const propsOf = ({ storageKey, storage, ...rest }) => ({
    settings: readSettings({ ...ALLOWED, ...rest, playerKey: playerKeyOf(storageKey, storage) }),
    onGameChange: (game) => rest.game && (props = { ...props, game }),
  })
  const controller = createController(
    propsOf(props),
    () => {},
    () => {},
  )
  const commitSaving = attachSaving(controller, page)
  const tab = {
    page,
    get props() {
      return props
    },
    get state() {
      return controller.getState()
    },
    get api() {
      return controller.getApi()
    },
    setPresence: (presence) => controller.dispatch({ type: 'presence', presence }),
    commit(changed = {}) {
      props = { ...props, ...changed }
      controller.commit(propsOf(props))
      commitSaving(props.storageKey, props.storage)
    },
  }
  tab.setPresence('visible')
  tab.commit()
  return tab
}
