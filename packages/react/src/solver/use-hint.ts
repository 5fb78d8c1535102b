import type { Direction, Game } from '@2048/core'
import type { Effort } from '@2048/core/solver'
import { useCallback, useEffect, useRef, useState } from 'react'
import { useStore } from 'zustand'
import { moveQuestion } from './client'
import { caveatFor } from './labels'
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
  /** Why the solver gave no answer. `request` tries again. */
  error?: Error
  /** Asks for a hint on the board as it stands. The answer is also announced. */
  request: () => void
}

/** The solver's choice for the board on show, when asked for. */
export function useHint({ effort }: HintOptions = {}): Hint {
  const { controller, store, client, warmUp, labels, announce } = useSolver('useHint')
  const latestLabels = useRef(labels)
  useEffect(() => {
    latestLabels.current = labels
  })
  const [asked, setAsked] = useState<{ game: Game; best?: Direction | null; error?: Error }>()
  // Selecting the outcome, not the game, spares a render on every move.
  const current = useStore(store, ({ api }) => (api.game === asked?.game ? asked : undefined))
  const thinking = !!current && current.best === undefined

  // Not on mounting: a visitor who never plays should not have to load the search.
  useEffect(
    () =>
      controller.listen((event) => {
        if (event.type === 'shown' && event.cause === 'turn') warmUp()
      }),
    [controller, warmUp],
  )

  useEffect(() => {
    if (!thinking) return
    const { game } = current
    const work = new AbortController()
    client.ask(moveQuestion(game, effort), work.signal).then(
      (best) => {
        if (store.getState().api.game !== game) return
        setAsked({ game, best })
        const words = latestLabels.current
        if (best) announce(`${words.hinted(best)} ${caveatFor(game, words)}`.trim())
      },
      (error: Error) => setAsked({ game, best: null, error }),
    )
    return () => work.abort()
  }, [thinking, current, client, effort, store, announce])

  const request = useCallback(() => {
    const { game, ready } = store.getState().api
    if (ready) setAsked({ game, best: game.over ? null : undefined })
  }, [store])

  return { hint: current?.best ?? null, thinking, error: current?.error, request }
}
