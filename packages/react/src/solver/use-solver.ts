import { useEffect } from 'react'
import { useGameContext, type GameContext } from '../page/context'
import type { Controller } from '../controller/controller'
import { createAutoplayer, type Autoplayer } from './autoplayer'
import { createClient, type SolverClient } from './client'
import { solverLabels, type SolverStrings } from './labels'

/** What all the solver's hooks of one game share. */
interface Solver {
  store: Controller['store']
  client: SolverClient
  autoplayer: Autoplayer
  /** Counts a user in, and returns what counts it out. The last one out ends the worker. */
  join: () => () => void
  /** The same for autoplay, which stops with its last user, since nothing could stop it later. */
  joinAutoplay: () => () => void
  /** Has the worker make ready for the board on show, so that the first answer comes sooner. */
  warmUp: () => void
}

/** Returns a function that counts a user in, and whose result counts that user out. */
function countUsers(onLastOut: () => void): () => () => void {
  let users = 0
  return () => {
    users++
    return () => {
      if (--users === 0) onLastOut()
    }
  }
}

const solvers = /* @__PURE__ */ new WeakMap<Controller, Solver>()

function solverOf(controller: Controller): Solver {
  if (!solvers.has(controller)) {
    const client = createClient()
    const autoplayer = createAutoplayer(controller, client)
    solvers.set(controller, {
      store: controller.store,
      client,
      autoplayer,
      join: countUsers(client.close),
      joinAutoplay: countUsers(autoplayer.stop),
      warmUp: () => client.warmUp(controller.store.getState().api.game),
    })
  }
  return solvers.get(controller)!
}

/** `user` names the hook or part in the error outside a `Game2048`. */
export function useSolver(user: string): Solver & GameContext & { labels: SolverStrings } {
  const context = useGameContext(user)
  const solver = solverOf(context.controller)
  useEffect(() => solver.join(), [solver])
  return { ...context, ...solver, labels: solverLabels(context.labels) }
}
