import { useEffect } from 'react'
import type { SolverLabels } from '../labels'
import { useGameContext } from '../store/context'
import type { GameStore } from '../store/game-store'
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
export function useSolver(user: string): Solver & { labels: SolverLabels; readOnly: boolean } {
  const { store, labels, readOnly } = useGameContext(user)
  const solver = solverOf(store)
  useEffect(() => solver.join(), [solver])
  return { ...solver, labels: solverLabels(labels), readOnly }
}
