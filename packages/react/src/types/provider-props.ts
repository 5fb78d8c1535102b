import type { Game, GameOptions } from '@2048/core'
import type { ReactNode, Ref } from 'react'
import type { GameApi } from './api'
import type { ChangeType, GameEvent, PlayError } from './events'

/** Where a game is saved. `saveTo` makes one. */
export interface Saving {
  /** The package's own data. */
  readonly internal: unknown
}

/** The props of `GameProvider`. */
export interface GameProviderProps extends GameOptions {
  /** The game, when the host owns it. `null` shows an empty board. */
  game?: Game | null
  /** The first game, when the component owns it. */
  defaultGame?: Game
  /** Seconds on the clock, after which the game is ended. The first move starts it. */
  timeLimit?: number
  /** Called after every change. With `game`, this is the game that the host should show next. */
  onGameChange?: (game: Game, change: { type: ChangeType }) => void
  /** Called when a move makes the target tile. */
  onWin?: (game: Game) => void
  /** Called when a turn or an ending makes the game over, after `onWin` if it does both. */
  onGameOver?: (game: Game) => void
  /** Called for everything that happens, after the callbacks above. */
  onEvent?: (event: GameEvent) => void
  /** Called once for each fault that play survives, such as a save that failed. */
  onError?: (error: PlayError) => void
  /** Turns on saving. Pass what `saveTo` returns. */
  saving?: Saving
  /** A best score that you know of. The higher one is shown, and this one is never saved. */
  best?: number
  /** The hook's value, for code outside the game. Its fields are always current. */
  apiRef?: Ref<GameApi>
  /** `false` takes undo and redo from the buttons, the keys and the hook. Default `true`. */
  allowUndo?: boolean
  /** `false` takes restart from the buttons, the keys and the hook. Default `true`. */
  allowRestart?: boolean
  /** `false` makes the win final: the card offers a restart, and `keepPlaying` does nothing. */
  allowKeepPlaying?: boolean
  /** The components that call the hooks. */
  children?: ReactNode
}
