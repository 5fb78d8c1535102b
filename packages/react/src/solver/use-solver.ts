import { useEffect } from 'react'
import { useGameContext, type GameContext } from '../bindings/context'
import type { Controller } from '../controller/controller'
import { createAutoplayer, type Autoplayer } from './autoplayer'
import { createClient, type SolverClient } from './client'
import { countUsers } from './count-users'
import { solverLabels, type SolverStrings } from './labels'

/** What all the solver's hooks of one game share. */
interface Solver {
  store: Controller['store']
  client: SolverClient
  autoplayer: Autoplayer
  /** Counts a user in, and returns what counts it out. The last one out ends the worker. */
  join(): () => void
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
