export type { GameApi, GameState } from './api'
export type { ChangeType, GameEvent, PlayError, PowerUpKind } from './events'
export type { Game2048Props } from './props'
export type { GameProviderProps, Saving } from './provider-props'
