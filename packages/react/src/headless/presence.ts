import type { Controller } from '../controller/controller'
import type { Presence } from '../controller/state'
import { listen } from '../listen'

/**
 * Tells the controller whether anybody can see the game, until the result is called. Without a
 * `page`, as in a terminal, the game is visible for as long as it is mounted.
 */
export function followPresence(controller: Controller, page: Document | undefined): () => void {
  const tell = (presence: Presence): void => controller.dispatch({ type: 'presence', presence })
  const update = (event?: Event): void =>
    tell(event?.type === 'pagehide' || page?.visibilityState === 'hidden' ? 'hidden' : 'visible')
  update()
  const types = ['visibilitychange', 'pagehide', 'pageshow']
  const stop = page?.defaultView && listen(page.defaultView, types, update, { capture: true })
  return () => {
    stop?.()
    tell('gone')
  }
}
