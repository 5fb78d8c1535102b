import { useEffect, useReducer, useState } from 'react'
import { createController, type Controller, type Props } from '../controller/controller'
import { useBeforePaint } from '../use-before-paint'
import { followOtherWriters, followVisibility, tellOtherBoards } from './page-events'
import type { Surface } from './surface'

/** Makes the controller of one `Game2048`, and forwards the props and the page's events to it. */
export function useController(props: Props, surface: Surface): Controller {
  const [, requestCommit] = useReducer((count: number) => count + 1, 0)
  const [controller] = useState(() =>
    createController(props, { requestCommit, onWritten: tellOtherBoards, focus: surface.focus }),
  )
  const saves = props.settings.place !== undefined

  // These also run when a hidden <Activity> or a suspended boundary is shown again.
  useBeforePaint(() => {
    controller.setConnected(true)
    // The parts subscribe in passive effects. Another render runs those now, before the paint.
    requestCommit()
    return () => controller.setConnected(false)
  }, [controller])
  useBeforePaint(() => controller.commit(props))
  useBeforePaint(() => followVisibility(controller), [controller])
  useBeforePaint(() => (saves ? followOtherWriters(controller) : undefined), [controller, saves])
  // Parts that subscribe again after being hidden are not told what they missed.
  useEffect(() => controller.store.setState({}), [controller])

  return controller
}
