import type { Direction, Game } from '@2048/core'
import type { Effort } from '@2048/core/solver'
import { useCallback, useEffect, useRef, useState } from 'react'
import { useStore } from 'zustand'
import { moveQuestion } from './autoplayer'
import { useSolver } from './use-solver'

/** The options of `useHint`. */
export interface HintOptions {
  /** How hard the solver searches. Default `'normal'`. */
  effort?: Effort
}

/** What `useHint` returns. */
export interface Hint {
  /** The solver's move. `null` until asked for, and again once the board changes. */
  hint: Direction | null
  /** Whether an answer is on its way. */
  thinking: boolean
  /** Asks for a hint on the board as it stands. The answer is also announced. */
  request: () => void
}

/** The solver's choice for the board on show, when asked for. */
export function useHint({ effort }: HintOptions = {}): Hint {
  const { store, client, labels, announce } = useSolver('useHint')
  const latestLabels = useRef(labels)
  useEffect(() => {
    latestLabels.current = labels
  })
  const [asked, setAsked] = useState<{ game: Game; best?: Direction | null }>()
  // Selecting the outcome, not the game, spares a render on every move.
  const current = useStore(store, ({ api }) => (api.game === asked?.game ? asked : undefined))

  useEffect(() => {
    if (!current) return
    let wanted = true
    const { game, best } = current
    if (best === undefined) {
      void client.ask(moveQuestion(game, effort)).then((answer) => {
        if (!wanted || store.getState().api.game !== game) return
        setAsked({ game, best: answer })
        if (answer) announce(latestLabels.current.hinted(answer))
      })
    }
    return () => {
      wanted = false
    }
  }, [current, client, effort, store, announce])

  const request = useCallback(() => {
    const { game, ready } = store.getState().api
    if (ready) setAsked({ game, best: game.over ? null : undefined })
  }, [store])

  return { hint: current?.best ?? null, thinking: !!current && current.best === undefined, request }
}
