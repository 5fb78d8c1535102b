import { useImperativeHandle, useMemo, type Ref } from 'react'
import type { GameApi } from '../types'

/** One object whose fields are read as they are asked for, so that a kept copy never goes stale. */
function alwaysCurrent(getApi: () => GameApi): GameApi {
  const live = {} as GameApi
  for (const key of Object.keys(getApi()) as (keyof GameApi)[]) {
    Object.defineProperty(live, key, { get: () => getApi()[key], enumerable: true })
  }
  return live
}

export function useApiRef(ref: Ref<GameApi> | undefined, getApi: () => GameApi): void {
  const api = useMemo(() => alwaysCurrent(getApi), [getApi])
  useImperativeHandle(ref, () => api, [api])
}
