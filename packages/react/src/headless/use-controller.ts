import { useEffect, useReducer, useState, type RefObject } from 'react'
import { createController, type Controller, type Props } from '../controller/controller'
import type { Presence } from '../controller/state'
import { listen } from '../listen'
import { useBeforePaint } from '../use-before-paint'
import type { Surface } from '../page/surface'

/** Tells the controller whether anybody can see the game, until the result is called. */
function followPresence(controller: Controller, page: Document): () => void {
  const tell = (presence: Presence): void => controller.dispatch({ type: 'presence', presence })
  const update = (event?: Event): void =>
    tell(event?.type === 'pagehide' || page.visibilityState === 'hidden' ? 'hidden' : 'visible')
  update()
  const types = ['visibilitychange', 'pagehide', 'pageshow']
  const stop = listen(page.defaultView ?? window, types, update, { capture: true })
  return () => {
    stop()
    tell('gone')
  }
}

/** Makes the controller of one `Game2048`, and forwards the props and the page's events to it. */
export function useController(
  props: Props,
  surface: Surface,
  root: RefObject<HTMLElement | null>,
): Controller {
  const [, requestCommit] = useReducer((count: number) => count + 1, 0)
  const [controller] = useState(() => createController(props, requestCommit, surface.focus))

  // These also run when a hidden <Activity> or a suspended boundary is shown again.
  useBeforePaint(() => controller.commit(props))
  useBeforePaint(() => {
    // The parts subscribe in passive effects. Another render runs those now, before the paint.
    requestCommit()
    // Through a portal, the game may be in another window than the script.
    return followPresence(controller, root.current?.ownerDocument ?? document)
  }, [controller, root])
  // Parts that subscribe again after being hidden are not told what they missed.
  useEffect(() => controller.store.setState({}), [controller])

  return controller
}
