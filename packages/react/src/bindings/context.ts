import { createContext, useContext, type Context } from 'react'
import type { Labels } from '../labels'
import type { Game2048Props, GameState } from '../types'
import type { GameStore } from '../store/game-store'
import type { Surface } from './surface'

/** What the parts need of their `Game2048`. */
export interface GameContext
  extends
    Pick<Game2048Props, 'renderTile'>,
    Required<
      Pick<Game2048Props, 'keyboard' | 'allowUndo' | 'allowRestart' | 'readOnly' | 'autoFocus'>
    > {
  store: GameStore
  surface: Surface
  /** The hook's value at this moment, for event handlers. */
  getApi: () => GameState
  /** Has a screen reader say something that is no change of the game. */
  announce: (text: string) => void
  labels: Labels
}

export const Provided: Context<GameContext | null> =
  /* @__PURE__ */ createContext<GameContext | null>(null)

/** `user` names the hook or part in the error. */
export function useGameContext(user: string): GameContext {
  const context = useContext(Provided)
  if (context) return context
  throw new Error(`${user} must be used inside <Game2048> or <Board2048>. Render it as a child.`)
}
