'use client'

export { Board } from './components/Board'
export { Board2048 } from './components/Board2048'
export { Controls } from './components/Controls'
export { DirectionPad } from './components/DirectionPad'
export { Game2048 } from './components/Game2048'
export { Overlay } from './components/Overlay'
export { Best, Clock, MovesLeft, Score, Scores } from './components/boxes'
export {
  KeepPlayingButton,
  PowerUpButton,
  RedoButton,
  RestartButton,
  RestoreButton,
  UndoButton,
} from './components/as-child'
export { PowerUps } from './components/PowerUps'
export { SwipeArea } from './components/SwipeArea'
export { TileView } from './components/TileView'
export type { AllLabels, Labels, Locale, MoveSummary, SolverLabels } from './labels'
export { TileLadder } from './tile-sets/TileLadder'
export type { TileFace, TileSet } from './tile-sets/tile-set'
export type { GameStorage } from './storage/adapter'
export { useClock } from './headless/use-clock'
export { useGame2048 } from './headless/use-game-2048'
export { useTiles, type ShownTile } from './headless/use-tiles'
export type { ChangeType, Game2048Props, GameApi, GameEvent, GameState, PlayError } from './types'
