import { createContext, useContext, type Context } from 'react'
import type { Controller } from '../controller/controller'
import type { GameLabels } from '../labels'
import type { Faces } from '../tile-sets/use-faces'
import type { Game2048Props, GameApi } from '../types'
import type { Surface } from './surface'

/** What the parts need of their `Game2048`. */
export interface GameContext
  extends
    Pick<Game2048Props, 'renderTile' | 'tiles' | 'tileSet' | 'keys'>,
    Required<
      Pick<Game2048Props, 'keyboard' | 'allowUndo' | 'allowRestart' | 'readOnly' | 'autoFocus'>
    > {
  controller: Controller
  surface: Surface
  /** The hook's value at this moment, for event handlers. */
  getApi: () => GameApi
  /**
   * Has a screen reader say something that is no change of the game. A `notice` comes before the
   * text, and is spoken even if quick moves drop the text.
   */
  announce: (text: string, notice?: string) => void
  labels: GameLabels
  /** The `tileSet`, ready to show. Absent without one. */
  faces?: Faces
  /** A score or a count, as the locale writes it. */
  formatNumber: (value: number) => string
}

export const Provided: Context<GameContext | null> =
  /* @__PURE__ */ createContext<GameContext | null>(null)

/** `user` names the hook or part in the error. */
export function useGameContext(user: string): GameContext {
  const context = useContext(Provided)
  if (context) return context
  throw new Error(`${user} must be used inside <Game2048> or <Board2048>. Render it as a child.`)
}
