import { toGrid, type Direction, type Game } from '@2048/core'
import { gradeMove, type Effort } from '@2048/core/solver'
import { useCallback, useEffect, useMemo, useState } from 'react'
import { useStore } from 'zustand'
import type { RatedMove } from './answer'
import { searchOptions } from './client'
import { solverLabels } from './labels'
import { chanceOfStuck, slide } from './look-ahead'
import { factAgainst } from './reasons'
import { useGameContext } from '../page/context'
import { useSolver } from './use-solver'

/** The options of `useAdvice`. */
export interface AdviceOptions {
  /** How hard the solver searches. Default `'normal'`. */
  effort?: Effort
  /** `false` asks nothing, and gives no choices. Default `true`. */
  enabled?: boolean
}

/** One legal move, as the solver sees it. */
export interface Choice {
  /** The move. */
  direction: Direction
  /** The share of the best move's value that it gives up. `gradeMove` grades a choice by this. */
  loss: number
  /** The exact chance, from 0 to 1, that the next tile leaves the board stuck. */
  stuckChance: number
  /** Why it is worse than the best, if it is graded below `good` and a plain fact tells them apart. */
  reason?: string
}

/** What `useAdvice` returns. */
export interface Advice {
  /** The legal moves of the board on show, best first. Empty until the answer has come. */
  choices: readonly Choice[]
  /** Whether an answer is on its way. */
  thinking: boolean
  /** Why the solver gave no answer. */
  error?: Error
  /** Asks again, after an `error`. */
  retry: () => void
}

interface Rating {
  game: Game
  effort?: Effort
  moves?: RatedMove[]
  error?: Error
}

/** Rates every move of the board on show, and does so again whenever the board changes. */
export function useAdvice({ effort, enabled = true }: AdviceOptions = {}): Advice {
  const { store, client } = useSolver('useAdvice')
  const { labels } = useGameContext('useAdvice')
  const game = useStore(store, ({ api }) => enabled && api.ready && !api.game.over && api.game)
  const [latest, setLatest] = useState<Rating>()
  const rating = latest?.game === game && latest.effort === effort ? latest : undefined
  const thinking = !!game && !rating

  useEffect(() => {
    if (!thinking) return
    const work = new AbortController()
    client.ask({ rate: toGrid(game), ...searchOptions(game, effort) }, work.signal).then(
      (moves) => setLatest({ game, effort, moves }),
      (error: Error) => setLatest({ game, effort, error }),
    )
    return () => work.abort()
  }, [thinking, client, game, effort])

  const choices = useMemo(() => {
    if (!rating?.moves) return []
    const { game, moves } = rating
    return moves.map(({ direction, loss }): Choice => {
      const isFine = ['best', 'good'].includes(gradeMove({ loss }))
      const pair = { played: direction, best: moves[0]!.direction }
      const reason = isFine ? undefined : factAgainst(game, pair, solverLabels(labels))?.text
      return { direction, loss, stuckChance: chanceOfStuck(slide(game, direction)), reason }
    })
  }, [rating, labels])
  const retry = useCallback(() => setLatest(undefined), [])

  return { choices, thinking, error: rating?.error, retry }
}
