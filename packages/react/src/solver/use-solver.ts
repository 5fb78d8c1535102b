import { useEffect } from 'react'
import type { SolverLabels } from '../labels'
import { useGameContext } from '../bindings/context'
import type { GameStore } from '../store/game-store'
import type { Surface } from '../bindings/surface'
import { createAutoplayer, type Autoplayer } from './autoplayer'
import { createClient, type SolverClient } from './client'
import { countUsers } from './count-users'
import { solverLabels } from './labels'

/** What all the solver's hooks of one game share. */
interface Solver {
  store: GameStore
  client: SolverClient
  autoplayer: Autoplayer
  /** Counts a user in, and returns what counts it out. The last one out ends the worker. */
  join(): () => void
}

const solvers = /* @__PURE__ */ new WeakMap<GameStore, Solver>()

function solverOf(store: GameStore): Solver {
  if (!solvers.has(store)) {
    const client = createClient()
    const autoplayer = createAutoplayer(store, client)
    solvers.set(store, { store, client, autoplayer, join: countUsers(client.close) })
  }
  return solvers.get(store)!
}

/** `user` names the hook or part in the error outside a `Game2048`. */
export function useSolver(
  user: string,
): Solver & { surface: Surface; labels: SolverLabels; readOnly: boolean } {
  const { store, surface, labels, readOnly } = useGameContext(user)
  const solver = solverOf(store)
  useEffect(() => solver.join(), [solver])
  return { ...solver, surface, labels: solverLabels(labels), readOnly }
}
