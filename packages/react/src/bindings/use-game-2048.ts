import { useMemo } from 'react'
import { useStore } from 'zustand'
import type { GameState } from '../types'
import { useGameContext } from './context'
import type { StoreState } from '../store/game-store'

/** Without the cache, a selector that builds an array or object would render for ever. */
function cached(selector?: (state: GameState) => unknown): (state: StoreState) => unknown {
  let seen: GameState
  let selected: unknown
  return ({ view }) => {
    if (view !== seen) selected = selector ? selector(view) : view
    seen = view
    return selected
  }
}

/** The state and actions of the nearest `Game2048`. */
export function useGame2048(): GameState
/** One piece of the nearest `Game2048`'s state. It renders again only when that piece changes. */
export function useGame2048<T>(selector: (state: GameState) => T): T
export function useGame2048(selector?: (state: GameState) => unknown): unknown {
  const { store } = useGameContext('useGame2048')
  const select = useMemo(() => cached(selector), [selector])
  return useStore(store, select)
}
