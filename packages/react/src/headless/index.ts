'use client'

export type { GameStorage } from '../storage/adapter'
export { saveTo } from '../storage/save-to'
export type {
  ChangeType,
  GameApi,
  GameEvent,
  GameProviderProps,
  GameState,
  PlayError,
  Saving,
} from '../types'
export { GameProvider } from './GameProvider'
export { useClock } from './use-clock'
export { useGame2048 } from './use-game-2048'
export { useTiles, type ShownTile } from './use-tiles'
