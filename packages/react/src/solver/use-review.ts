import { applyAction, getActions, rewind, toGrid, type Game, type Grid } from '@2048/core'
import { turningPoints, type Effort, type MoveReview } from '@2048/core/solver'
import { useCallback, useEffect, useMemo, useState } from 'react'
import { useStore } from 'zustand'
import { sameGame } from '../controller/compare'
import type { Verdict } from './answer'
import { searchOptions, type SolverClient } from './client'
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
  /** After `stop` or an `error`, it is `'stopped'` and keeps the moves reviewed so far. */
  status: 'idle' | 'running' | 'stopped' | 'done'
  /** The share of the moves that is reviewed, from 0 to 1. */
  progress: number
  /** One entry for each slide reviewed so far. A power-up has none. */
  reviews: readonly MoveReview[]
  /** The few moves that mattered most, in game order. Empty while it runs. */
  turningPoints: readonly MoveReview[]
  /** The game under review, and the effort. Absent while idle. */
  subject?: { game: Game; effort?: Effort }
  /** Why the solver gave no answer. `start` tries again. */
  error?: Error
  /** Starts from the first move. */
  start: () => void
  /** Ends the work early. */
  stop: () => void
}

export type Subject = NonNullable<GameReview['subject']>

type Slide = Omit<MoveReview, keyof Verdict> & { grid: Grid }

/** The most slides that one question covers. */
const STRETCH = 128

/** A long review reports ever less often, since each report costs its caller a pass over it all. */
const LEAST_GROWTH = 1.02

function* slidesOf(game: Game): Generator<Slide, void> {
  let position = rewind(game, 0)
  for (const [index, action] of getActions(game).entries()) {
    const grid = toGrid(position)
    position = applyAction(position, action)
    if (action.type === 'move') {
      yield { grid, index, played: action.direction, score: position.score }
    }
  }
}

/** What `reviewGame` gives, searched a stretch at a time. `onProgress` gets all that is known. */
async function reviewSlides(
  client: SolverClient,
  { game, effort }: Subject,
  signal: AbortSignal,
  onProgress: (reviews: MoveReview[]) => void,
): Promise<MoveReview[]> {
  const reviews: MoveReview[] = []
  const slides: Slide[] = []
  let reported = 0

  async function reviewStretch(): Promise<void> {
    const question = { slides, ...searchOptions(game, effort) }
    for (const verdict of await client.ask(question, signal)) {
      const { index, played, score } = slides.shift()!
      reviews.push({ index, played, ...verdict, score })
    }
    if (reviews.length < reported * LEAST_GROWTH) return
    reported = reviews.length
    onProgress([...reviews])
  }

  for (const slide of slidesOf(game)) {
    if (slides.push(slide) === STRETCH) await reviewStretch()
  }
  while (slides.length) await reviewStretch()
  return reviews
}

type Run = Pick<GameReview, 'status' | 'reviews' | 'subject' | 'error'>

const NONE: readonly MoveReview[] = []
const IDLE: Run = { status: 'idle', reviews: NONE }

/** Sets each move of a game beside the solver's choice. */
export function useReview({ effort, game }: ReviewOptions = {}): GameReview {
  const { store, client } = useSolver('useReview')
  const [latest, setLatest] = useState(IDLE)
  const run = useStore(store, ({ api }) =>
    latest.subject && sameGame(latest.subject.game, game ?? api.game) ? latest : IDLE,
  )
  const { status, reviews, subject } = run
  // A run whose game has changed is forgotten, so that an undo does not take it up halfway.
  if (latest !== run) setLatest(IDLE)

  useEffect(() => {
    if (!subject || status !== 'running') return
    const work = new AbortController()
    const update = (change: Partial<Run>): void =>
      setLatest((now) =>
        now.subject === subject && now.status === 'running' ? { ...now, ...change } : now,
      )
    reviewSlides(client, subject, work.signal, (soFar) => update({ reviews: soFar })).then(
      (all) => update({ status: 'done', reviews: all }),
      (error: Error) => update({ status: 'stopped', error }),
    )
    return () => work.abort()
  }, [subject, status, client])

  const start = useCallback(() => {
    const { api } = store.getState()
    if (!api.ready) return
    const chosen = game ?? api.game
    setLatest({
      status: chosen.moveCount ? 'running' : 'done',
      reviews: NONE,
      subject: { game: chosen, effort },
    })
  }, [store, game, effort])
  const stop = useCallback(
    () => setLatest((now) => (now.status === 'running' ? { ...now, status: 'stopped' } : now)),
    [],
  )

  const last = reviews.at(-1)
  return {
    ...run,
    progress: status === 'done' ? 1 : last ? (last.index + 1) / subject!.game.moveCount : 0,
    turningPoints: useMemo(
      () => (status === 'running' ? NONE : turningPoints(reviews)),
      [status, reviews],
    ),
    start,
    stop,
  }
}
