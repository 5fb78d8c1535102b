import { getMoves, type Game } from '@2048/core'
import { turningPoints, type Effort, type MoveReview } from '@2048/core/solver'
import { useCallback, useEffect, useMemo, useState } from 'react'
import { useStore } from 'zustand'
import { sameGame } from '../controller/kinship'
import { reviewStretch, type Subject } from './review-stretch'
import { useSolver } from './use-solver'

/** The options of `useReview`. */
export interface ReviewOptions {
  /** How hard the solver searches. Default `'normal'`. */
  effort?: Effort
  /** The game to review, if not the one on show: a replay shows only a part of its game. */
  game?: Game
}

/** What `useReview` returns. It goes back to `'idle'` when the game changes. */
export interface GameReview {
  /** After `stop`, it is `'stopped'` and keeps the moves reviewed so far. */
  status: 'idle' | 'running' | 'stopped' | 'done'
  /** The share of the moves that is reviewed, from 0 to 1. */
  progress: number
  /** One entry for each move reviewed so far. */
  reviews: readonly MoveReview[]
  /** The few moves that mattered most, in game order. Empty while it runs. */
  turningPoints: readonly MoveReview[]
  /** Starts from the first move. */
  start: () => void
  /** Ends the work early. */
  stop: () => void
}

interface Run extends Subject {
  reviews: readonly MoveReview[]
  stopped?: boolean
}

const NONE: readonly MoveReview[] = []

/** Sets each move of a game beside the solver's choice. */
export function useReview({ effort, game }: ReviewOptions = {}): GameReview {
  const { store, client } = useSolver('useReview')
  const [latest, setLatest] = useState<Run>()
  const run = useStore(store, ({ api }) =>
    latest && sameGame(latest.game, game ?? api.game) ? latest : undefined,
  )
  const reviews = run?.reviews ?? NONE
  const done = reviews.length === run?.game.moveCount
  const status = !run ? 'idle' : done ? 'done' : run.stopped ? 'stopped' : 'running'
  // A run whose game has changed is forgotten, so that an undo does not take it up halfway.
  if (latest && !run) setLatest(undefined)

  useEffect(() => {
    if (!run || status !== 'running') return
    let wanted = true
    void reviewStretch(client, run, run.reviews.length).then((more) => {
      if (!wanted) return
      const next = { ...run, reviews: [...run.reviews, ...more] }
      setLatest((now) => (now === run ? next : now))
    })
    return () => {
      wanted = false
    }
  }, [run, status, client])

  const start = useCallback(() => {
    const { api } = store.getState()
    const chosen = game ?? api.game
    if (api.ready) setLatest({ game: chosen, directions: getMoves(chosen), effort, reviews: NONE })
  }, [store, game, effort])
  const stop = useCallback(() => setLatest((now) => now && { ...now, stopped: true }), [])

  return {
    status,
    progress: done ? 1 : reviews.length / (run?.game.moveCount ?? 1),
    reviews,
    turningPoints: useMemo(
      () => (status === 'running' ? NONE : turningPoints(reviews)),
      [status, reviews],
    ),
    start,
    stop,
  }
}
