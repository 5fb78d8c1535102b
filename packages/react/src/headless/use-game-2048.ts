import { useMemo } from 'react'
import { useStore } from 'zustand'
import type { Snapshot } from '../controller/controller'
import type { GameApi } from '../types'
import { useController } from './context'

/** Without the cache, a selector that builds an array or object would render for ever. */
function cached(selector?: (state: GameApi) => unknown): (snapshot: Snapshot) => unknown {
  let seen: GameApi
  let selected: unknown
  return ({ api }) => {
    if (api !== seen) selected = selector ? selector(api) : api
    seen = api
    return selected
  }
}

/** The state and actions of the nearest game. */
export function useGame2048(): GameApi
/** One piece of the nearest game's state. It renders again only when that piece changes. */
export function useGame2048<T>(selector: (state: GameApi) => T): T
export function useGame2048(selector?: (state: GameApi) => unknown): unknown {
  const controller = useController('useGame2048')
  const select = useMemo(() => cached(selector), [selector])
  return useStore(controller.store, select)
}
