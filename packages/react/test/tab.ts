import { createController } from '../src/controller/controller'
import { readSettings } from '../src/controller/settings'

/** A controller without React, driven as a `Game2048` in a tab of its own would drive it. */
export function openTab(options, { storageKey, storage, timeLimit, onWritten }) {
  const propsOf = (chosen) => ({
    storage,
    settings: readSettings(
      {
        options: chosen,
        storageKey,
        timeLimit,
        allowUndo: true,
        allowRestart: true,
        allowKeepPlaying: true,
        readOnly: false,
      },
      storage,
    ),
  })
  const controller = createController(propsOf(options), {
    requestCommit() {},
    focus() {},
    onWritten,
  })
  const tab = {
    controller,
    options,
    get state() {
      return controller.store.getState().state
    },
    get api() {
      return controller.getApi()
    },
    setOptions(chosen) {
      tab.options = chosen
      controller.commit(propsOf(chosen))
    },
    close() {
      controller.setConnected(false)
      controller.setVisible(false)
    },
  }
  controller.setConnected(true)
  tab.setOptions(options)
  controller.setVisible(true)
  return tab
}
