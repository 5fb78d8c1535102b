import { useState } from 'react'
import { createRecorder, type Recorder } from './recorder'
import type { Route } from './route'

export interface Recording {
  recorder: Recorder
  /** Whether the library refused the last that it was asked. */
  failing: boolean
  /** Follows a request to the library, for `failing`. */
  watch(request: Promise<unknown>): void
}

export function useRecorder(route: Route): Recording {
  const [failing, setFailing] = useState(false)
  const [handles] = useState(() => {
    const watch = (request: Promise<unknown>): void =>
      void request.then(
        () => setFailing(false),
        () => setFailing(true),
      )
    const store = (): void =>
      watch(import('../library/library').then(({ takeProgress }) => takeProgress()))
    return { watch, recorder: createRecorder(route, store) }
  })
  return { ...handles, failing }
}
