import { useClock, useGame2048, type GameApi } from '@2048/react'
import { useEffect, useRef, type ReactElement, type RefObject } from 'react'
import type { Recorder } from './recorder'
import type { Route } from './route'
import type { Extras } from './Table'
import type { Recording } from './use-recorder'
import { welcome } from './welcome'

interface KeeperProps {
  route: Route
  api: RefObject<GameApi | null>
  recording: Recording
  extras?: Extras
}

function Timekeeper({ recorder }: { recorder: Recorder }): null {
  const { elapsed } = useClock()
  useEffect(() => recorder.setElapsed(elapsed), [recorder, elapsed])
  return null
}

/** Sets the board up once it is ready, and keeps it in step with the library. */
export function Keeper({ route, api, recording, extras }: KeeperProps): ReactElement | null {
  const { recorder, watch } = recording
  const ready = useGame2048((state) => state.ready)
  const welcomed = useRef(false)

  useEffect(() => {
    if (!ready) return
    const stop = recorder.start(api.current!)
    if (!welcomed.current) welcome(api.current!, route)
    welcomed.current = true
    return stop
  }, [ready, recorder, api, route])

  useEffect(() => {
    if (ready && extras) watch(extras.catchUpBoard(api.current!, route))
  }, [ready, extras, watch, api, route])

  return route.mode === 'timed' ? <Timekeeper recorder={recorder} /> : null
}
