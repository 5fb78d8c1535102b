import type { Controller } from '../controller/controller'
import { listen } from '../listen'

/** The browser's `storage` event skips the page that wrote, which may hold a second board. */
const WRITTEN = 'g2048:written'

export function tellOtherBoards(): void {
  dispatchEvent(new Event(WRITTEN))
}

/** Has the controller take in what other tabs and boards save, until the result is called. */
export function followOtherWriters(controller: Controller): () => void {
  return listen(window, ['storage', WRITTEN, 'online'], controller.sync)
}

/** Tells the controller whether anybody can see the game, until the result is called. */
export function followVisibility(controller: Controller): () => void {
  const update = (event?: Event): void =>
    controller.setVisible(event?.type !== 'pagehide' && document.visibilityState !== 'hidden')
  update()
  const stop = listen(window, ['visibilitychange', 'pagehide', 'pageshow'], update, {
    capture: true,
  })
  return () => {
    stop()
    controller.setVisible(false)
  }
}
