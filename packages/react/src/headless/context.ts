import { createContext, useContext, type Context } from 'react'
import type { Controller } from '../controller/controller'

export const ControllerContext: Context<Controller | null> =
  /* @__PURE__ */ createContext<Controller | null>(null)

/** The nearest game's controller. `user` names the hook or part in the error. */
export function useController(user: string): Controller {
  const controller = useContext(ControllerContext)
  if (controller) return controller
  throw new Error(
    `${user} must be used inside <Game2048>, <Board2048> or <GameProvider>. Render it as a child.`,
  )
}
